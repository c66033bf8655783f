#pragma once

#include <solaris/geometry.hpp>

namespace solaris {

/// What an isometric view takes in: a rectangle, looked through along [-1, -1, -1]. A block is two units wide in it,
/// and its upright edges are one unit long.
struct Sight {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static constexpr float across(Vec3 place) { return place.x - place.z; }
    static constexpr float down(Vec3 place) { return (place.x + place.z) / 2 - place.y; }
    /// The place at y = 0 that is seen there.
    static constexpr Vec3 ground(float across, float down) { return {.x = down + across / 2, .z = down - across / 2}; }

    bool holds(Vec3 place) const {
        return across(place) >= left && across(place) <= right && down(place) >= top && down(place) <= bottom;
    }

    Sight widened(float margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }

    /// These two bound what it holds at y = 0. Each step up moves them by one along x and z.
    Vec3 lowestCorner() const { return {.x = ground(left, top).x, .z = ground(right, top).z}; }
    Vec3 highestCorner() const { return {.x = ground(right, bottom).x, .z = ground(left, bottom).z}; }
};

} // namespace solaris
