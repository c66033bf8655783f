#pragma once

#include <cstdint>

namespace solaris {

/// SplitMix64. The standard's distributions differ from one library to the next, and a run must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();

    /// From `low` to `high`, both included.
    int between(int low, int high);

    /// From 0 up to, but not including, 1.
    float fraction();

    bool chance(float probability) { return fraction() < probability; }

private:
    std::uint64_t state_;
};

} // namespace solaris
