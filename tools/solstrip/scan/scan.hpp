#pragma once

#include "config/rules.hpp"
#include "project/project.hpp"
#include "scan/facts.hpp"

#include <functional>

namespace solstrip {

struct ScanOptions {
    unsigned jobs = 0; ///< 0: one for each core.
    fs::path cache;    ///< Empty: none.
    std::function<void(std::size_t done, const Source& latest)> progress;
};

fs::path defaultCache(const Project& project);

/// What the rules strip has no bearing on the facts. The result depends on none of the options.
Facts scan(const Project& project, const Rules& rules, const ScanOptions& options);

/// Code may nest this deep. The stages recurse over it, so they run on threads with `stackBytes` of stack.
inline constexpr unsigned nestingLimit = 20'000;
inline constexpr unsigned stackBytes = 1U << 30U;

} // namespace solstrip
