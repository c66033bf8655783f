#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <utility>

namespace conformance {

/// Fails the case with the message unless `holds`.
template <class... Args> void require(bool holds, fmt::format_string<Args...> message, Args&&... args) {
    if (!holds) throw std::runtime_error(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace conformance
