#pragma once

#include "project.hpp"

namespace conformance {

/// Fails unless the mirror builds under the user's flags into a program that prints `keptLines` and holds no GONE.
void checkMirror(const Project& project, const fs::path& mirror, const Words& keptLines);

} // namespace conformance
