#pragma once

#include <solaris/colour.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace solaris {

/// What the engine paints a kind of block from.
struct BlockLook {
    enum class Pattern : std::uint8_t { rough, bricks, planks };

    Colour colour{}; ///< With an alpha of 0, the block is there but is not seen.
    Pattern pattern = Pattern::rough;
    std::optional<Colour> top{}; ///< It hangs a little over the sides.
    std::optional<Colour> specks{};
};

using BlockLooks = std::map<std::string, BlockLook, std::less<>>;

/// How a game looks in its window.
struct Presentation {
    std::string title{}; ///< by default the program's name
    /// Besides the engine's own. A kind that has none gets a colour from its name.
    BlockLooks blocks{};
    Colour sky = rgb(0x3d5a80);
};

} // namespace solaris
