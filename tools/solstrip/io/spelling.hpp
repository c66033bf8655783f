#pragma once

#include <span>
#include <string>
#include <string_view>

namespace solstrip {

/// The candidate that takes the fewest edits to reach from `word`; empty when there are no candidates.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

/// "; did you mean 'x'?" if a candidate is near enough to be what `word` mistypes, and otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string> candidates);

} // namespace solstrip
