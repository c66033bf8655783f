#pragma once

#include <solaris/solaris.hpp>

#include <optional>

namespace quarry {

/// Frames the top of the block that the player points at.
class Cursor : public solaris::GameObject, public solaris::Drawable {
public:
    void mark(std::optional<solaris::Cell> block, bool isInReach) {
        isShown_ = block.has_value();
        isInReach_ = isInReach;
        if (block) moveTo(solaris::placeOf(*block) + solaris::Vec3{.y = 1});
    }

    void onDraw(solaris::Figure& figure) const override {
        if (!isShown_) return;
        const solaris::Colour colour = solaris::rgb(0xffffff, isInReach_ ? 255 : 60);
        for (const float side : {-0.47F, 0.47F}) {
            figure.box({.x = side}, {0.06F, 0.02F, 1}, colour);
            figure.box({.z = side}, {1, 0.02F, 0.06F}, colour);
        }
    }

private:
    bool isShown_ = false;
    bool isInReach_ = false;
};

} // namespace quarry
