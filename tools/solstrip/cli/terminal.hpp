#pragma once

#include "scan/scan.hpp"

#include <cstdio>

namespace solstrip {

/// Whether to colour what goes to the stream: it is a terminal, and NO_COLOR is not set.
bool wantsColour(std::FILE* stream);

/// Prints solstrip's own message, as against one about the code, on standard error.
void complain(Severity severity, std::string_view message);

/// Adds a progress line on standard error, if that is a terminal.
ScanOptions withProgress(ScanOptions options, const Project& project);

} // namespace solstrip
