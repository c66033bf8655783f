#include <solaris/blocks.hpp>
#include <solaris/error.hpp>
#include <solaris/random.hpp>

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace solaris {

std::string_view Blocks::at(Cell cell) const {
    const auto chunk = chunks_.find(cornerOf(cell));
    return kinds_[chunk == chunks_.end() ? 0 : chunk->second.kinds[indexOf(cell)]];
}

void Blocks::fill(Cell from, Cell to, std::string_view block) {
    const Kind kind = kindOf(block);
    // Calls `visit` with the first and last coordinate of each chunk's share.
    const auto alongAxis = [](int a, int b, const auto& visit) {
        for (int first = std::min(a, b);; first = (first | (side - 1)) + 1) {
            const int last = std::min(first | (side - 1), std::max(a, b));
            visit(first, last);
            if (last == std::max(a, b)) return;
        }
    };
    alongAxis(from.x, to.x, [&](int x, int lastX) {
        alongAxis(from.y, to.y, [&](int y, int lastY) {
            alongAxis(from.z, to.z, [&](int z, int lastZ) { fillWithinChunk({x, y, z}, {lastX, lastY, lastZ}, kind); });
        });
    });
}

void Blocks::fillWithinChunk(Cell low, Cell high, Kind kind) {
    const Cell corner = cornerOf(low);
    if (kind == 0 && !chunks_.contains(corner)) return;
    Chunk& chunk = chunks_[corner];
    if (!std::exchange(chunk.isTouched, true)) {
        touched_.push_back(corner);
        layers_.insert(corner.y);
    }
    hash_ -= chunk.hash;
    for (int y = 0; y <= high.y - low.y; ++y) {
        for (int z = 0; z <= high.z - low.z; ++z) {
            for (int x = 0; x <= high.x - low.x; ++x) {
                const Cell cell{.x = low.x + x, .y = low.y + y, .z = low.z + z};
                chunk.hash += hashOf(cell, kind) - hashOf(cell, std::exchange(chunk.kinds[indexOf(cell)], kind));
            }
        }
    }
    hash_ += chunk.hash;
}

std::uint64_t Blocks::chunkHash(Cell cell) const {
    const auto chunk = chunks_.find(cornerOf(cell));
    return chunk == chunks_.end() ? 0 : chunk->second.hash;
}

// Recordings hold this hash, so it cannot change without a new format.
std::uint64_t Blocks::hashOf(Cell cell, Kind kind) const {
    if (kind == 0) return 0;
    const auto wide = [](int coordinate) { return std::uint64_t{static_cast<std::uint32_t>(coordinate)}; };
    return Random(Random(kindHashes_[kind] + wide(cell.y)).next() ^ (wide(cell.x) << 32U | wide(cell.z))).next();
}

void Blocks::forEach(const std::function<void(Cell, std::string_view)>& visit) const {
    for (const auto& [corner, chunk] : chunks_) {
        for (int index = 0; index < side * side * side; ++index) {
            const Kind kind = chunk.kinds[static_cast<std::size_t>(index)];
            if (kind != 0) visit(cellAt(corner, index), kinds_[kind]);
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

Cell Blocks::cellAt(Cell corner, int index) {
    return {.x = corner.x + index % side, .y = corner.y + index / (side * side), .z = corner.z + index / side % side};
}

Blocks::Kind Blocks::kindOf(std::string_view block) {
    const auto kind = static_cast<std::size_t>(std::ranges::find(kinds_, block) - kinds_.begin());
    if (kind > std::numeric_limits<Kind>::max()) {
        throw Error(fmt::format("no room for the block '{}': a map holds {} kinds at most", block, kind - 1));
    }
    if (kind == kinds_.size()) {
        kinds_.emplace_back(block);
        kindHashes_.push_back(XXH3_64bits(block.data(), block.size()));
    }
    return static_cast<Kind>(kind);
}

} // namespace solaris
