#pragma once

#include <filesystem>
#include <string>

namespace support {

/// Installs a component of this build.
void install(const std::string& component, const std::filesystem::path& prefix);

} // namespace support
