#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace solaris {

/// In pixels from the top left corner.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

struct InputEvent {
    /// Recordings hold these numbers.
    enum class Kind : std::uint8_t { press = 0, release = 1, move = 2, resize = 3 };

    static constexpr std::string_view leftButton = "MouseLeft";
    static constexpr std::string_view rightButton = "MouseRight";
    static constexpr std::string_view middleButton = "MouseMiddle";
    /// A notch of the wheel is a press with no release.
    static constexpr std::string_view wheelUp = "WheelUp";
    static constexpr std::string_view wheelDown = "WheelDown";

    Kind kind = Kind::press;
    std::string key{}; ///< such as "Space", "W", "Up" or "MouseLeft"; empty when the pointer moves
    Point pointer{};   ///< of a resize, the size of the screen

    bool operator==(const InputEvent&) const = default;
};

/// From keys to commands.
using InputContext = std::map<std::string, std::string, std::less<>>;

/// An event, and what its key means to the state that gets it.
struct Input : InputEvent {
    std::string command{}; ///< empty if the key is not bound

    bool starts(std::string_view wanted) const { return kind == Kind::press && command == wanted; }
};

} // namespace solaris
