#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace solaris {

std::string readFile(const std::filesystem::path& file);

/// Whatever stops it, the file holds the old content or the new, whole. An equal file is left untouched.
void writeFile(const std::filesystem::path& file, std::string_view content);

} // namespace solaris
