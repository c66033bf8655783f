#include <solaris/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace solaris {

Error::Error(SourceLine where, std::string_view message) : std::runtime_error(locate(where, message)) {}

std::string locate(SourceLine where, std::string_view message) {
    return fmt::format("{}:{}: {}", where.file, where.line, message);
}

std::string listOf(const std::vector<std::string>& items) {
    return items.empty() ? "none" : fmt::format("{}", fmt::join(items, ", "));
}

} // namespace solaris
