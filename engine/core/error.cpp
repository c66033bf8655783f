#include <solaris/error.hpp>

#include <fmt/core.h>

namespace solaris {

Error::Error(SourceLine where, std::string_view message) : std::runtime_error(locate(where, message)) {}

std::string locate(SourceLine where, std::string_view message) {
    return fmt::format("{}:{}: {}", where.file, where.line, message);
}

} // namespace solaris
