#pragma once

#include <solaris/geometry.hpp>

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace solaris {

class NavGrid;

/// An unbounded grid. A block is the name of its kind, and the empty name is air. Changing it here raises no event.
class Blocks {
public:
    /// Of a chunk, the cube in which blocks are kept together.
    static constexpr int side = 16;

    std::string_view at(Cell cell) const;
    void set(Cell cell, std::string_view block) { fill(cell, cell, block); }

    /// Sets every cell of the box that has these opposite corners, both included.
    void fill(Cell from, Cell to, std::string_view block);

    /// Visits all but air, in an order that depends on nothing but the cells.
    void forEach(const std::function<void(Cell, std::string_view)>& visit) const;

    /// Equal for grids that hold the same blocks, however they came by them. It takes no time.
    std::uint64_t hash() const { return hash_; }
    /// The same of the chunk that holds the cell: 0 if it is all air.
    std::uint64_t chunkHash(Cell cell) const;
    /// The lowest y of each layer of chunks that may hold a block.
    const std::set<int>& layers() const { return layers_; }

private:
    friend class NavGrid;

    using Kind = std::uint16_t;

    struct Chunk {
        std::array<Kind, std::size_t{side} * side * side> kinds{};
        std::uint64_t hash = 0;
        bool isTouched = false;
    };

    static Cell cornerOf(Cell cell);
    static std::size_t indexOf(Cell cell);
    static Cell cellAt(Cell corner, int index);
    Kind kindOf(std::string_view block);
    void fillWithinChunk(Cell low, Cell high, Kind kind);
    std::uint64_t hashOf(Cell cell, Kind kind) const;

    std::map<Cell, Chunk> chunks_;
    std::set<int> layers_;
    std::vector<Cell> touched_;         // the corners of the chunks that the NavGrid has yet to read
    std::deque<std::string> kinds_{""}; // a deque, so that the views handed out survive new kinds
    std::vector<std::uint64_t> kindHashes_{0};
    std::uint64_t hash_ = 0;
};

} // namespace solaris
