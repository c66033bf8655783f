#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace solstrip {

namespace fs = std::filesystem;

std::string readFile(const fs::path& file);

/// Atomic, and leaves an equal file untouched so that nothing rebuilds. Creates the folders on the way.
void writeFile(const fs::path& file, std::string_view content);

/// Purely lexical. A folder is within itself.
bool isWithin(const fs::path& path, const fs::path& folder);

} // namespace solstrip
