#pragma once

#include <solaris/block_atlas.hpp>
#include <solaris/blocks.hpp>
#include <solaris/sight.hpp>

#include <unordered_map>
#include <vector>

namespace solaris {

/// The blocks that have a face toward the camera. A chunk is read again only when it or a neighbour has changed.
class Surface {
public:
    struct Block {
        Cell cell;
        int tile = 0;
        std::uint32_t around = 0; ///< a bit for each of the 27 cells about it that hides what is behind

        static constexpr std::uint32_t bitOf(int x, int y, int z) {
            return 1U << static_cast<unsigned>((y + 1) * 9 + (z + 1) * 3 + x + 1);
        }
        bool has(int x, int y, int z) const { return (around & bitOf(x, y, z)) != 0; }
    };

    /// Those that can be seen in it, whole or in part. It takes time for these, and not for the rest of the world.
    const std::vector<Block>& inSight(const Blocks& blocks, const Sight& sight, BlockAtlas& atlas);

private:
    struct Chunk {
        std::uint64_t stamp = 0;
        std::vector<Block> blocks;
    };

    void takeChunk(const Blocks& blocks, Cell corner, BlockAtlas& atlas);

    std::unordered_map<Cell, Chunk, CellHash> chunks_;
    std::unordered_map<Cell, Chunk, CellHash> earlier_;
    std::uint64_t hash_ = 0; // of the blocks that `earlier_` was read from
    std::vector<Block> found_;
};

} // namespace solaris
