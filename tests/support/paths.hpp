#pragma once

#include <filesystem>
#include <string>

namespace support {

/// The top of this repository.
std::filesystem::path sourceRoot();

/// The top of the build that made this test.
std::filesystem::path buildRoot();

/// The folder of this repository that holds solstrip/annotations.hpp.
std::filesystem::path markersFolder();

/// The solstrip under test: the environment's SOLSTRIP, or else the one of this build.
std::string solstripBinary();

/// The compiler that tests build their own programs with: the environment's CXX, or else the one of this build.
std::string compiler();

} // namespace support
