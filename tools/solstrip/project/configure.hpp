#pragma once

#include "io/files.hpp"

#include <array>
#include <vector>

namespace solstrip {

/// What solstrip reads of CMake's File API. cmake/solstrip/file_api.cmake asks for the same.
inline constexpr std::array fileApiQueries = {"codemodel-v2", "toolchains-v1", "cache-v2"};

/// Runs CMake so that it answers those queries. A folder that is configured already needs no `arguments`.
/// A failure is an Error with CMake's first error, the place of all its output, and `remedy`.
void configure(const fs::path& build, const std::vector<std::string>& arguments, std::string_view remedy);

} // namespace solstrip
