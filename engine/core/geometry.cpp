#include <solaris/geometry.hpp>

#include <fmt/format.h>

#include <cmath>

namespace solaris {
namespace {

int floorToInt(float coordinate) {
    // Converting a float that no int can hold, or NaN, is undefined; fmin and fmax get rid of both.
    constexpr float limit = 1e9F;
    return static_cast<int>(std::floor(std::fmax(-limit, std::fmin(coordinate, limit))));
}

} // namespace

std::optional<float> toFloat(double number) {
    // The largest float is written as 3.4028235e38, which is a little more than it is.
    constexpr double roundsToInfinity = 0x1.ffffffp127;
    return std::abs(number) < roundsToInfinity ? std::optional(static_cast<float>(number)) : std::nullopt;
}

bool isFinite(Vec3 place) {
    return std::isfinite(place.x) && std::isfinite(place.y) && std::isfinite(place.z);
}

float distance(Vec3 a, Vec3 b) {
    // sqrt is rounded exactly on every platform, which hypot is not.
    const Vec3 gap = a - b;
    return std::sqrt((gap.x * gap.x) + (gap.y * gap.y) + (gap.z * gap.z));
}

Vec3 stepTowards(Vec3 from, Vec3 to, float step) {
    const float gap = distance(from, to);
    if (gap <= step || gap == 0) return to;
    return from + (to - from) * (step / gap);
}

Cell cellOf(Vec3 place) {
    return {.x = floorToInt(place.x), .y = floorToInt(place.y), .z = floorToInt(place.z)};
}

Vec3 placeOf(Cell cell) {
    return {.x = static_cast<float>(cell.x), .y = static_cast<float>(cell.y), .z = static_cast<float>(cell.z)};
}

std::string toString(Vec3 place) {
    return fmt::format("[{}, {}, {}]", place.x, place.y, place.z);
}

} // namespace solaris
