#include <solaris/colour.hpp>

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>

namespace solaris {
namespace {

std::uint8_t channel(std::string_view digits, std::size_t index) {
    std::uint8_t value = Colour::full;
    const std::string_view pair = digits.substr(2 * index, 2);
    std::from_chars(pair.data(), pair.data() + pair.size(), value, 16);
    return value;
}

} // namespace

Colour shaded(Colour colour, float factor) {
    for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue})
        *channel = static_cast<std::uint8_t>(std::clamp(static_cast<float>(*channel) * factor, 0.0F, 255.0F));
    return colour;
}

Colour colourOfName(std::string_view name) {
    // Neither near black nor near white.
    return rgb((static_cast<std::uint32_t>(XXH3_64bits(name.data(), name.size())) & 0x7f7f7fU) + 0x484848U);
}

std::optional<Colour> parseColour(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    const std::string_view digits = text.substr(1);
    if (digits.size() != 6 && digits.size() != 8) return std::nullopt;
    if (digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) return std::nullopt;
    return Colour{.red = channel(digits, 0),
                  .green = channel(digits, 1),
                  .blue = channel(digits, 2),
                  .alpha = channel(digits, 3)};
}

std::string toString(Colour colour) {
    std::string text = fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    if (colour.alpha != Colour::full) text += fmt::format("{:02x}", colour.alpha);
    return text;
}

} // namespace solaris
