#pragma once

#include "io/files.hpp"

namespace solstrip {

inline constexpr const char* noModules = "C++20 modules are not supported";
inline constexpr const char* noModulesRemedy = "build the project with headers, or leave the target out with --target";

/// `command` may start with a launcher. `origin` is the file or folder that gives it.
void refuseMsvc(std::span<const std::string> command, const fs::path& origin);

/// Goes by the file's extension. The scan finds the modules that other files declare or import.
void refuseModule(const fs::path& source);

} // namespace solstrip
