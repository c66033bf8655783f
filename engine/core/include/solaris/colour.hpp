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

/// `rgb(0xff8800)` is what a map writes as "#ff8800".
constexpr Colour rgb(std::uint32_t digits, std::uint8_t alpha = Colour::full) {
    return {.red = static_cast<std::uint8_t>(digits >> 16U),
            .green = static_cast<std::uint8_t>(digits >> 8U),
            .blue = static_cast<std::uint8_t>(digits),
            .alpha = alpha};
}

/// Darker for a factor below 1, and lighter above.
Colour shaded(Colour colour, float factor);

/// A colour for something that has only a name. It is the same on every machine.
Colour colourOfName(std::string_view name);

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Colour> parseColour(std::string_view text);

/// `#rrggbb`, with `aa` after it unless the colour is opaque.
std::string toString(Colour colour);

} // namespace solaris
