#pragma once

#include "io/files.hpp"

namespace solstrip {

fs::path ownProgram();

/// The folder that holds `solstrip/annotations.hpp`: `include` beside the running program's `bin`, in the build tree
/// as in an installation.
fs::path includeDir();

} // namespace solstrip
