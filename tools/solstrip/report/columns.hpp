#pragma once

#include <algorithm>
#include <functional>

namespace solstrip {

/// The width of a column of names. A very long name sticks out, and does not widen it.
template <class Rows, class Name> std::size_t widest(const Rows& rows, const Name& name) {
    constexpr std::size_t limit = 56;
    std::size_t width = 0;
    for (const auto& row : rows) width = std::max(width, std::min(std::invoke(name, row).size(), limit));
    return width;
}

} // namespace solstrip
