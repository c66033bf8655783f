#include "walker.hpp"

namespace quarry {

void Walker::onUpdate(float dt) {
    const solaris::Vec3 target = goal();
    moveTo(solaris::stepTowards(position(), target, speed * dt));
    if (position() == target) arrive();
}

void Walker::onDrawGizmos(solaris::Gizmos& gizmos) {
    gizmos.line(position(), goal());
}

} // namespace quarry
