#include <solaris/blocks.hpp>
#include <solaris/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace solaris {

std::string_view Blocks::at(Cell cell) const {
    const auto chunk = chunks_.find(cornerOf(cell));
    return kinds_[chunk == chunks_.end() ? 0 : chunk->second[indexOf(cell)]];
}

void Blocks::set(Cell cell, std::string_view block) {
    store(cell, kindOf(block));
}

void Blocks::fill(Cell from, Cell to, std::string_view block) {
    const Kind kind = kindOf(block);
    // Wider than int, so that a box may end on the last cell.
    for (std::int64_t y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (std::int64_t z = std::min(from.z, to.z); z <= std::max(from.z, to.z); ++z) {
            for (std::int64_t x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
                store({.x = static_cast<int>(x), .y = static_cast<int>(y), .z = static_cast<int>(z)}, kind);
            }
        }
    }
}

void Blocks::forEach(const std::function<void(Cell, std::string_view)>& visit) const {
    for (const auto& [corner, chunk] : chunks_) {
        for (int index = 0; index < side * side * side; ++index) {
            const Kind kind = chunk[static_cast<std::size_t>(index)];
            if (kind == 0) continue;
            visit({.x = corner.x + index % side,
                   .y = corner.y + index / (side * side),
                   .z = corner.z + index / side % side},
                  kinds_[kind]);
        }
    }
}

Cell Blocks::cornerOf(Cell cell) {
    // Masking rounds negative numbers down, where dividing would round them towards zero.
    return {.x = cell.x & -side, .y = cell.y & -side, .z = cell.z & -side};
}

std::size_t Blocks::indexOf(Cell cell) {
    const Cell corner = cornerOf(cell);
    const int index = ((cell.y - corner.y) * side + (cell.z - corner.z)) * side + (cell.x - corner.x);
    return static_cast<std::size_t>(index);
}

Blocks::Kind Blocks::kindOf(std::string_view block) {
    const auto kind = static_cast<std::size_t>(std::ranges::find(kinds_, block) - kinds_.begin());
    if (kind > std::numeric_limits<Kind>::max()) {
        throw Error(fmt::format("no room for the block '{}': a map holds {} kinds at most", block, kind - 1));
    }
    if (kind == kinds_.size()) kinds_.emplace_back(block);
    return static_cast<Kind>(kind);
}

void Blocks::store(Cell cell, Kind kind) {
    if (kind == 0 && !chunks_.contains(cornerOf(cell))) return;
    chunks_[cornerOf(cell)][indexOf(cell)] = kind;
}

} // namespace solaris
