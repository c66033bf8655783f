#pragma once

#include "scan/scan.hpp"

#include <cstdio>

namespace solstrip {

/// Whether to colour what goes to the stream: it is a terminal, and NO_COLOR is not set.
bool wantsColour(std::FILE* stream);

/// Adds a progress line on standard error, if that is a terminal.
ScanOptions withProgress(ScanOptions options, const Project& project);

} // namespace solstrip
