#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace solaris {

/// Reads decimal digits and nothing else, unlike the parsers that take -1 for a huge number and 010 for eight.
std::optional<std::uint64_t> parseCount(std::string_view text);

} // namespace solaris
