#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace solstrip {

/// Bad usage, configuration or environment: exit status 2. Faults in the user's code are diagnostics instead.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

} // namespace solstrip
