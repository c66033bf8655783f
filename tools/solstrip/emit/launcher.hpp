#pragma once

#include "io/files.hpp"

#include <vector>

namespace solstrip {

/// Runs a compile command of a wired build on the mirror in `out`, through the user's own `launcher` if there is one,
/// and returns its exit status. Having read the original of an edited file is an Error, and leaves no object.
int compileFromMirror(const fs::path& out, std::vector<std::string> launcher, std::span<const std::string> command);

} // namespace solstrip
