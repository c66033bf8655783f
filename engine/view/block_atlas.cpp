#include <solaris/block_atlas.hpp>
#include <solaris/random.hpp>

namespace solaris {
namespace {

using Pattern = BlockLook::Pattern;
constexpr int tileSide = BlockAtlas::tileSide;

float noise(int x, int y, int salt) {
    const int index = (salt * tileSide + y) * tileSide + x;
    return Random(static_cast<std::uint64_t>(index)).fraction();
}

float lightOf(Pattern pattern, int x, int y) {
    switch (pattern) {
    case Pattern::bricks:
        return y % 4 == 3 || (x + y / 4 * 4) % 8 == 7 ? 0.74F : 0.94F + 0.12F * noise((x + y / 4 * 4) / 8, y / 4, 1);
    case Pattern::planks: return y % 4 == 3 ? 0.76F : 0.93F + 0.12F * noise(x / 5, y, 2);
    case Pattern::rough: break;
    }
    // The darker rim shows where one block ends and the next begins.
    const bool isRim = x == tileSide - 1 || y == tileSide - 1;
    return (isRim ? 0.89F : 0.95F) + 0.1F * noise(x / 2, y / 2, 3);
}

Colour colourAt(const BlockLook& look, bool isTop, int x, int y) {
    if (look.specks && noise(x / 2, y / 2, 4) < 0.24F) return *look.specks;
    const bool isCovered = isTop || static_cast<float>(y) < 2 + 3 * noise(x / 2, 0, 5);
    return look.top && isCovered ? *look.top : look.colour;
}

} // namespace

BlockAtlas::BlockAtlas(BlockLooks own) : looks_(std::move(own)), pixels_(std::size_t{side} * side) {
    looks_.insert({{"grass", {.colour = rgb(0x9b6e49), .top = rgb(0x74b553)}},
                   {"dirt", {.colour = rgb(0x9b6e49)}},
                   {"stone", {.colour = rgb(0x969ba5)}},
                   {"sand", {.colour = rgb(0xe0cd96)}},
                   {"brick", {.colour = rgb(0xb9b0a2), .pattern = Pattern::bricks}},
                   {"wood", {.colour = rgb(0xc2924f), .pattern = Pattern::planks}}});
}

BlockLook BlockAtlas::lookOf(std::string_view kind) const {
    const auto known = looks_.find(kind);
    return known != looks_.end() ? known->second : BlockLook{.colour = colourOfName(kind)};
}

std::optional<int> BlockAtlas::tileOf(std::string_view kind) {
    if (const auto known = tiles_.find(kind); known != tiles_.end()) return known->second;
    const BlockLook look = lookOf(kind);
    // Kinds past what the picture holds share the tiles of earlier ones.
    constexpr std::size_t room = tilesInRow * tilesInRow / 2 - 1;
    const int tile = 1 + 2 * static_cast<int>(tiles_.size() % room);
    if (tiles_.size() <= room) {
        paint(tile, look, true);
        paint(tile + 1, look, false);
    }
    return tiles_[std::string(kind)] = look.colour.alpha == 0 ? std::nullopt : std::optional(tile);
}

Point BlockAtlas::pointOf(int tile, Point within) {
    // A little inside, so that rounding never reads the next tile.
    const auto along = [](int index, float part) {
        return (static_cast<float>(index) + 0.01F + 0.98F * part) / tilesInRow;
    };
    return {.x = along(tile % tilesInRow, within.x), .y = along(tile / tilesInRow, within.y)};
}

void BlockAtlas::paint(int tile, const BlockLook& look, bool isTop) {
    for (int y = 0; y < tileSide; ++y) {
        for (int x = 0; x < tileSide; ++x) {
            const int index = (tile / tilesInRow * tileSide + y) * side + tile % tilesInRow * tileSide + x;
            pixels_[static_cast<std::size_t>(index)] = shaded(colourAt(look, isTop, x, y), lightOf(look.pattern, x, y));
        }
    }
}

} // namespace solaris
