#include "door.hpp"

namespace quarry {

void Door::onUpdate(float dt) {
    const solaris::Vec3 goal = lever && lever->pulled ? closedAt_ + lift : closedAt_;
    moveTo(solaris::stepTowards(position(), goal, speed * dt));
}

void Door::onDrawGizmos(solaris::Gizmos& gizmos) {
    if (lever) gizmos.arrow(lever->position(), position());
    if (!note.empty()) gizmos.label(position(), note);
}

} // namespace quarry
