#include <solaris/mode.hpp>

#include <algorithm>
#include <array>

namespace solaris {
namespace {

constexpr std::array<std::string_view, 3> names{"play", "edit", "debug"};

} // namespace

std::string_view toString(Mode mode) {
    return names.at(static_cast<std::size_t>(mode));
}

std::optional<Mode> parseMode(std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Mode>(found - names.begin());
}

} // namespace solaris
