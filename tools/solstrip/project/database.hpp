#pragma once

#include "project/project.hpp"

namespace solstrip {

inline constexpr const char* databaseName = "compile_commands.json";

/// The file that marks a folder as a mirror, whose commands are solstrip's output and never its input.
inline constexpr const char* manifestName = "solstrip-mirror.json";

bool isMirror(const fs::path& folder);

/// The C and C++ commands in `build/compile_commands.json`, as one program.
Project readDatabase(const fs::path& build, const fs::path& root);

} // namespace solstrip
