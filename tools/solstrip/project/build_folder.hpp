#pragma once

#include "io/files.hpp"

namespace solstrip {

bool isCMakeBuild(const fs::path& folder);

/// A build folder of the project that `folder` is part of. A CMake project that has none is configured aside, in
/// the user's cache folder.
fs::path findBuildFolder(const fs::path& folder);

} // namespace solstrip
