#include <solaris/figure.hpp>

#include <cmath>

namespace solaris {

void Figure::box(Vec3 foot, Vec3 size, Colour colour) {
    const bool isSideways = std::abs(facing_.x) > std::abs(facing_.z);
    if (isSideways) {
        foot = {.x = foot.z, .y = foot.y, .z = -foot.x};
        size = {.x = size.z, .y = size.y, .z = size.x};
    }
    if ((isSideways ? facing_.x : facing_.z) < 0) foot = {.x = -foot.x, .y = foot.y, .z = -foot.z};
    const Vec3 low = foot - Vec3{.x = size.x / 2, .z = size.z / 2};
    boxes_.push_back({.low = low, .high = low + size, .colour = colour});
}

} // namespace solaris
