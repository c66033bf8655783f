#include <solaris/game_behaviour.hpp>
#include <solaris/world.hpp>

#include <fmt/format.h>

namespace solaris {

void GameBehaviour::updateEvery(int ticks) {
    if (ticks < 1) throw Error(fmt::format("cannot update every {} ticks; give updateEvery 1 or more", ticks));
    if (ticks == interval_) return;
    interval_ = ticks;
    if (isAttached()) world().reschedule(*this);
}

} // namespace solaris
