#pragma once

#include "config/rules.hpp"
#include "plan/edits.hpp"
#include "scan/files.hpp"

// The lines that a mirror puts around the edited text.
namespace solstrip {

/// The whole of a file's copy.
std::string mirrorText(const File& file, const FileChange& change);

/// Lines that silence, for the rest of a translation unit, the warnings that stripping causes.
std::string quietPragmas(const Profile& profile);

/// Lines to end a translation unit with, so that its object does not link with one of another profile.
std::string profileGuard(const Profile& profile);

} // namespace solstrip
