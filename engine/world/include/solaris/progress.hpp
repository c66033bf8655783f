#pragma once

#include <functional>

namespace solaris {

/// Is told now and then how much of a long task is done, from 0 to 1. It may throw, which ends the task.
using Progress = std::function<void(float)>;

inline void ignoreProgress(float /*done*/) {}

} // namespace solaris
