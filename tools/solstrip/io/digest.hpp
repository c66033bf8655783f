#pragma once

#include <string>
#include <string_view>

namespace solstrip {

/// Sixteen hexadecimal digits that depend on the text alone.
std::string digest(std::string_view text);

} // namespace solstrip
