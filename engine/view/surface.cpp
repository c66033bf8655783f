#include <solaris/surface.hpp>

#include <algorithm>
#include <utility>

namespace solaris {
namespace {

constexpr int side = Blocks::side;

template <class Visit> void forEachInCube(int low, int high, const Visit& visit) {
    for (int y = low; y <= high; ++y) {
        for (int z = low; z <= high; ++z) {
            for (int x = low; x <= high; ++x) visit(x, y, z);
        }
    }
}

std::uint64_t stampOf(const Blocks& blocks, Cell corner) {
    std::uint64_t stamp = 0;
    forEachInCube(-1, 1, [&](int x, int y, int z) {
        stamp += blocks.chunkHash({corner.x + x * side, corner.y + y * side, corner.z + z * side});
    });
    return stamp;
}

std::vector<Surface::Block> readChunk(const Blocks& blocks, Cell corner, BlockAtlas& atlas) {
    constexpr int padded = side + 2;
    std::vector<std::optional<int>> tiles(std::size_t{padded} * padded * padded);
    const auto tile = [&](int x, int y, int z) -> std::optional<int>& {
        const int index = ((y + 1) * padded + z + 1) * padded + x + 1;
        return tiles[static_cast<std::size_t>(index)];
    };
    forEachInCube(-1, side, [&](int x, int y, int z) {
        tile(x, y, z) = atlas.tileOf(blocks.at({corner.x + x, corner.y + y, corner.z + z}));
    });
    std::vector<Surface::Block> exposed;
    forEachInCube(0, side - 1, [&](int x, int y, int z) {
        if (!tile(x, y, z) || (tile(x + 1, y, z) && tile(x, y + 1, z) && tile(x, y, z + 1))) return;
        Surface::Block block{.cell = {corner.x + x, corner.y + y, corner.z + z}, .tile = *tile(x, y, z)};
        forEachInCube(-1, 1, [&](int dx, int dy, int dz) {
            if (tile(x + dx, y + dy, z + dz)) block.around |= Surface::Block::bitOf(dx, dy, dz);
        });
        if (!block.has(1, 1, 1)) exposed.push_back(block);
    });
    return exposed;
}

} // namespace

void Surface::takeChunk(const Blocks& blocks, Cell corner, BlockAtlas& atlas) {
    const auto earlier = chunks_.insert(earlier_.extract(corner));
    if (earlier.inserted && blocks.hash() == hash_) return;
    const std::uint64_t stamp = stampOf(blocks, corner);
    if (!earlier.inserted || earlier.position->second.stamp != stamp)
        chunks_[corner] = {.stamp = stamp, .blocks = readChunk(blocks, corner, atlas)};
}

const std::vector<Surface::Block>& Surface::inSight(const Blocks& blocks, const Sight& sight, BlockAtlas& atlas) {
    // A cube of any size reaches as far as its side is long, each way from where its lowest corner is seen.
    const Sight ofChunks = sight.widened(side);
    const Cell low = cellOf(ofChunks.lowestCorner());
    const Cell high = cellOf(ofChunks.highestCorner());
    earlier_ = std::exchange(chunks_, {});
    for (const int y : blocks.layers()) {
        for (int z = (low.z + y) & -side; z <= high.z + y; z += side) {
            for (int x = (low.x + y) & -side; x <= high.x + y; x += side) {
                if (ofChunks.holds(placeOf({x, y, z})) && blocks.chunkHash({x, y, z}) != 0)
                    takeChunk(blocks, {x, y, z}, atlas);
            }
        }
    }
    hash_ = blocks.hash();

    const Sight ofBlocks = sight.widened(1);
    found_.clear();
    for (const auto& [corner, chunk] : chunks_) {
        std::ranges::copy_if(chunk.blocks, std::back_inserter(found_),
                             [&](const Block& block) { return ofBlocks.holds(placeOf(block.cell)); });
    }
    return found_;
}

} // namespace solaris
