#pragma once

#include "config/rules.hpp"
#include "plan/edits.hpp"
#include "scan/files.hpp"

// The lines that a mirror puts around the edited text.
namespace solstrip {

/// The whole of a file's copy. `isMain`: a command compiles it.
std::string mirrorText(const File& file, const FileChange& change, bool isMain);

/// Lines that silence, for the rest of a translation unit, the warnings that stripping causes.
std::string quietPragmas(const Profile& profile);

/// Lines to end a translation unit with, so that its object does not link with one of another profile.
std::string profileGuard(const Profile& profile);

} // namespace solstrip
