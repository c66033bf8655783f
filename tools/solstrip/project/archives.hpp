#pragma once

#include "io/files.hpp"

#include <string>
#include <vector>

namespace solstrip {

/// What a compiler adds to every link.
struct ImplicitLinks {
    std::vector<std::string> libraries; ///< As after `-l`.
    std::vector<fs::path> folders;
};

/// The existing archives and objects whose code a link, run in `directory`, may copy into its output.
std::vector<fs::path> linkedArchives(std::string_view linkLine, const fs::path& directory,
                                     const ImplicitLinks& implicit);

} // namespace solstrip
