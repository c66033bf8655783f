#pragma once

#include "widgets.hpp"

#include <solaris/camera.hpp>

namespace solaris::editor {

/// Draws lines in the world, over it and under the game's layers.
class Sketch {
public:
    Sketch(const Camera& camera, Area screen) : camera_(camera), screen_(screen) {}

    Point project(Vec3 place) const { return camera_.project(place, screen_); }

    void line(Vec3 from, Vec3 to, Colour colour) const;
    void arrow(Vec3 from, Vec3 to, Colour colour) const;
    void box(Vec3 from, Vec3 to, Colour colour) const;
    void ring(Vec3 centre, float radius, Colour colour) const;
    /// The floor of the cell that has this lowest corner.
    void tile(Vec3 corner, Colour colour) const;

private:
    Camera camera_;
    Area screen_;
};

} // namespace solaris::editor
