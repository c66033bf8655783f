#include <solaris/error.hpp>

#include <fmt/format.h>

namespace solaris {

Error::Error(SourceLine where, std::string_view message) : std::runtime_error(locate(where, message)) {}

std::string locate(SourceLine where, std::string_view message) {
    return fmt::format("{}:{}: {}", where.file, where.line, message);
}

std::string listOf(const std::vector<std::string>& items) {
    if (items.empty()) return "none";
    std::string list = items.front();
    for (std::size_t index = 1; index < items.size(); ++index) list.append(", ").append(items[index]);
    return list;
}

} // namespace solaris
