#pragma once

#include "emit/layout.hpp"

#include <map>

namespace solstrip {

/// What a mirror records of itself: enough to move a command into it, and to replace it by the next.
struct Manifest {
    Layout layout;
    std::vector<std::string> definitions;                       ///< Flags for every command.
    std::set<fs::path> edited;                                  ///< The originals that no compiler may read.
    std::map<fs::path, fs::path> stamps;                        ///< In a wired build, each source's.
    std::map<std::string, std::set<std::string>> systemFolders; ///< Likewise; see Source.
    std::set<fs::path> written;                                 ///< Relative to the mirror.
};

Manifest readManifest(const fs::path& out);

/// Makes `files` the content of the mirror, with its manifest. Removes what an earlier one wrote and nothing else,
/// and refuses a folder that is neither empty nor a mirror. If a file cannot be written, the earlier mirror stays.
void storeMirror(Manifest manifest, const std::map<fs::path, std::string>& files);

} // namespace solstrip
