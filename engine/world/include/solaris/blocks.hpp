#pragma once

#include <solaris/geometry.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace solaris {

/// An unbounded grid. A block is the name of its kind, and the empty name is air. Changing it here raises no event.
class Blocks {
public:
    std::string_view at(Cell cell) const;
    void set(Cell cell, std::string_view block);

    /// Sets every cell of the box that has these opposite corners, both included.
    void fill(Cell from, Cell to, std::string_view block);

    /// Visits all but air, in an order that depends on nothing but the cells.
    void forEach(const std::function<void(Cell, std::string_view)>& visit) const;

private:
    using Kind = std::uint16_t;
    static constexpr int side = 16;
    using Chunk = std::array<Kind, std::size_t{side} * side * side>;

    static Cell cornerOf(Cell cell);
    static std::size_t indexOf(Cell cell);
    Kind kindOf(std::string_view block);
    void store(Cell cell, Kind kind);

    std::map<Cell, Chunk> chunks_;
    std::deque<std::string> kinds_{""}; // a deque, so that the views handed out survive new kinds
};

} // namespace solaris
