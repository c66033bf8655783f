#pragma once

#include <solaris/colour.hpp>
#include <solaris/geometry.hpp>
#include <solstrip/annotations.hpp>

#include <vector>

namespace solaris {

/// From an object's place to the middle of the floor of its cell, where it is drawn.
inline constexpr Vec3 toFoot{.x = 0.5F, .z = 0.5F};

/// Records the boxes that an object looks like. They are measured from the middle of the floor of its cell, as if it
/// faced along +z.
class Figure {
public:
    struct Box {
        Vec3 low;
        Vec3 high;
        Colour colour;
    };

    /// `foot` is the middle of its underside. Where two boxes overlap, the later one covers the earlier.
    void box(Vec3 foot, Vec3 size, Colour colour);
    /// Turns the boxes that follow to the side that is nearest to this direction.
    void face(Vec3 direction) { facing_ = direction; }
    /// Shows it faintly through whatever hides it.
    void showThrough() { showsThrough_ = true; }

    const std::vector<Box>& boxes() const { return boxes_; }
    bool showsThrough() const { return showsThrough_; }

private:
    std::vector<Box> boxes_;
    Vec3 facing_;
    bool showsThrough_ = false;
};

/// An object or a behaviour that can be seen, in every mode.
class SOL_HOOKS Drawable {
public:
    virtual ~Drawable() = default;

    /// Runs for each frame in which the object is on the screen, and never without a window.
    virtual void onDraw(Figure& /*figure*/) const {}
};

} // namespace solaris
