#pragma once

#include "judge.hpp"

#include <functional>

namespace conformance {

struct BatchOptions {
    bool selfCheck = false;
    unsigned jobs = 0; ///< 0 for one a core.
};

/// Judges cases 0 to `count` - 1 in parallel. `judged` is called as each ends, for one case at a time.
void judgeAll(std::size_t count, const BatchOptions& options, const std::function<Case(std::size_t)>& caseAt,
              const std::function<void(std::size_t, const Verdict&)>& judged);

} // namespace conformance
