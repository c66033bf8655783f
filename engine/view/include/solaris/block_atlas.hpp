#pragma once

#include <solaris/input.hpp>
#include <solaris/presentation.hpp>

#include <string_view>
#include <vector>

namespace solaris {

/// One picture that holds the top and the side of each kind of block, painted when it is first asked for.
class BlockAtlas {
public:
    static constexpr int tileSide = 16;
    static constexpr int tilesInRow = 32;
    static constexpr int side = tileSide * tilesInRow;
    static constexpr int white = 0;

    explicit BlockAtlas(BlockLooks own);

    const BlockLooks& looks() const { return looks_; }
    BlockLook lookOf(std::string_view kind) const;
    /// The tile of its top; that of its side is the next. None for air, and for a kind that is not seen.
    std::optional<int> tileOf(std::string_view kind);
    /// Where in the picture, from 0 to 1, that point of the tile is.
    static Point pointOf(int tile, Point within);

    const std::vector<Colour>& pixels() const { return pixels_; }
    /// It grows whenever the pixels change.
    std::size_t revision() const { return tiles_.size(); }

private:
    void paint(int tile, const BlockLook& look, bool isTop);

    BlockLooks looks_;
    std::map<std::string, std::optional<int>, std::less<>> tiles_{{"", std::nullopt}};
    std::vector<Colour> pixels_;
};

} // namespace solaris
