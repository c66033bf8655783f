#pragma once

#include <solaris/blocks.hpp>
#include <solaris/figure.hpp>
#include <solaris/layers.hpp>
#include <solaris/sight.hpp>

#include <optional>

namespace solaris {

/// A block that is pointed at, and the empty cell before the face that was hit.
struct Pick {
    Cell block;
    Cell front;
};

/// An isometric view: +x runs down to the right, +z down to the left, and +y up.
struct Camera {
    static constexpr float farthest = 6;
    static constexpr float nearest = 128;

    Vec3 focus{};     ///< in the middle of the screen
    float scale = 32; ///< half the width of a block, in pixels

    Point project(Vec3 place, Area screen) const {
        const Point centre = screen.centre();
        return {.x = centre.x + Sight::across(place - focus) * scale,
                .y = centre.y + Sight::down(place - focus) * scale};
    }

    /// The place at height `y` that is seen there.
    Vec3 placeAt(Point point, Area screen, float y) const;
    std::optional<Pick> pick(const Blocks& blocks, Point point, Area screen) const;
    Sight sight(Area screen) const;

    /// Moves the picture by this many pixels.
    void pan(Point offset);
    /// Keeps what is at `point` there.
    void zoom(float factor, Point point, Area screen);
};

/// Lets a person look around: a drag or an arrow key pans, and the wheel zooms.
class PanAndZoom {
public:
    void handle(const InputEvent& event, Camera& camera, Area screen);

private:
    std::optional<Point> held_;
};

} // namespace solaris
