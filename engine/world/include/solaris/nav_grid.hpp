#pragma once

#include <solaris/blocks.hpp>
#include <solaris/progress.hpp>

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace solaris {

/// Where someone two blocks tall can walk: along x or z, up one block, or down by as many as three.
class NavGrid {
public:
    static constexpr int longestDrop = 3;
    static constexpr std::size_t usualReach = 100'000;

    /// Reads what has changed since the last call. One grid follows one Blocks.
    void follow(Blocks& blocks, const Progress& progress = ignoreProgress);

    /// Air, with air above it and a block below.
    bool isWalkable(Cell cell) const;

    /// A shortest walk, both ends included. Empty if there is none, or none was found among `reach` cells.
    std::vector<Cell> findPath(Cell from, Cell to, std::size_t reach = usualReach) const;

private:
    /// For each column of a chunk, a bit for each block.
    using Columns = std::array<std::uint16_t, std::size_t{Blocks::side} * Blocks::side>;

    /// A bit for each of the 16 cells from this one up.
    unsigned solidFrom(Cell cell) const;
    template <class Visit> void forEachStep(Cell from, const Visit& visit) const;

    std::unordered_map<Cell, Columns, CellHash> chunks_;
};

} // namespace solaris
