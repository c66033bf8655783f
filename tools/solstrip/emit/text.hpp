#pragma once

#include "config/rules.hpp"
#include "plan/edits.hpp"
#include "scan/files.hpp"

namespace solstrip {

/// The file's text with the edits made, and without a byte order mark. Code that stays keeps its line, and its column
/// too unless an edit before it is longer than what it replaces.
std::string applyEdits(const File& file, std::vector<Edit> edits);

/// The whole of a file's copy.
std::string mirrorText(const File& file, const FileChange& change);

/// Lines that silence, for the rest of a translation unit, the warnings that compiling the profile's copy causes.
std::string quietPragmas(const Profile& profile);

/// Lines to end a translation unit with, so that its object does not link with one of another profile.
std::string profileGuard(const Profile& profile);

} // namespace solstrip
