#pragma once

#include "config/rules.hpp"

namespace solstrip {

/// The profile that `analyze` and `hooks.lock` default to, and that decides what counts as shipped.
inline constexpr const char* productionProfile = "production";

/// A file that does not exist gives the built-in tags alone.
Config loadConfig(const fs::path& file);

/// `name` is a built-in profile, or a file relative to `folder`.
/// `origin` is the FILE:LINE that names it, if one does.
Profile loadProfile(const std::string& name, const fs::path& folder, std::string_view origin = {});

/// Refuses a profile that strips a tag that the configuration does not declare.
Rules combine(Config config, Profile profile);

} // namespace solstrip
