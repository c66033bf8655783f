#include <solaris/count.hpp>

#include <charconv>

namespace solaris {

std::optional<std::uint64_t> parseCount(std::string_view text) {
    std::uint64_t count = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
    return count;
}

} // namespace solaris
