#pragma once

#include "plan/edits.hpp"
#include "scan/files.hpp"

namespace solstrip {

/// The file's text with the edits made, and without a byte order mark. Code that stays keeps its line, and its column
/// too unless an edit before it is longer than what it replaces.
std::string applyEdits(const File& file, std::vector<Edit> edits);

} // namespace solstrip
