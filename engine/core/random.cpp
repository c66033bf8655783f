#include <solaris/error.hpp>
#include <solaris/random.hpp>

#include <fmt/format.h>

namespace solaris {

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

int Random::between(int low, int high) {
    if (low > high) throw Error(fmt::format("no number is between {} and {}; give the lower one first", low, high));
    // At most 2^32 outcomes from 64 bits, so the remainder's bias is below one part in 2^32.
    const auto outcomes = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % outcomes));
}

float Random::fraction() {
    // 24 bits are all that a float holds, so the result cannot round up to 1.
    return static_cast<float>(next() >> 40U) * 0x1p-24F;
}

} // namespace solaris
