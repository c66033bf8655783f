#pragma once

#include "config/rules.hpp"
#include "scan/part.hpp"

#include <span>

namespace solstrip {

/// Parses one source, or a batch of sources whose commands differ only in their input. A source that is parsed alone
/// is never deferred: if it has errors, the facts hold those and the files that were read.
Part parse(const Project& project, std::span<const Source* const> sources, const Profile& profile, Depth depth,
           Disk& disk);

/// That of the Clang library that is loaded.
std::string parserVersion();

} // namespace solstrip
