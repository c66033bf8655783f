#pragma once

#include <span>
#include <string>
#include <string_view>

namespace solstrip {

/// The candidate that takes the fewest edits to reach from `word`; empty when there are no candidates.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

} // namespace solstrip
