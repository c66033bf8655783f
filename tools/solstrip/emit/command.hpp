#pragma once

#include "emit/manifest.hpp"
#include "project/arguments.hpp"

namespace solstrip {

/// A compile command, run in `directory`, changed to read the mirror. What it writes is as before.
std::vector<Argument> moveIntoMirror(std::vector<Argument> arguments, const fs::path& directory,
                                     const Manifest& manifest);

} // namespace solstrip
