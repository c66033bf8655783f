#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace solaris {

struct Colour {
    static constexpr std::uint8_t full = 255;

    std::uint8_t red = full;
    std::uint8_t green = full;
    std::uint8_t blue = full;
    std::uint8_t alpha = full;

    friend bool operator==(const Colour&, const Colour&) = default;
};

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Colour> parseColour(std::string_view text);

/// `#rrggbb`, with `aa` after it unless the colour is opaque.
std::string toString(Colour colour);

} // namespace solaris
