#include "door.hpp"

namespace quarry {

void Door::onStart() {
    closedAt_ = position();
    bar();
}

void Door::onUpdate(float dt) {
    const bool wasOpen = isOpen();
    const solaris::Vec3 goal = lever && lever->pulled ? closedAt_ + lift : closedAt_;
    moveTo(solaris::stepTowards(position(), goal, speed * dt));
    if (isOpen() != wasOpen) bar();
}

/// With blocks that are not seen, so that walkers and their paths need not know of doors.
void Door::bar() {
    const solaris::Cell low = solaris::cellOf(closedAt_);
    if (width > 0) world().blocks().fill(low, {low.x, low.y + 1, low.z + width - 1}, isOpen() ? "" : "barrier");
}

void Door::onDraw(solaris::Figure& figure) const {
    for (int cell = 0; cell < width; ++cell) {
        const auto z = static_cast<float>(cell);
        for (const float bar : {-0.33F, 0.0F, 0.33F})
            figure.box({.z = z + bar}, {0.1F, 2, 0.1F}, solaris::rgb(0x4a5160));
        for (const float y : {0.4F, 1.4F}) figure.box({0.1F, y, z}, {0.1F, 0.18F, 1}, solaris::rgb(0xa06c3c));
    }
}

void Door::onDrawGizmos(solaris::Gizmos& gizmos) {
    if (lever) gizmos.arrow(lever->position(), position());
    if (!note.empty()) gizmos.label(position(), note);
}

} // namespace quarry
