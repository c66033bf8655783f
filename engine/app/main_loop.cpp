#include "main_loop.hpp"

#include <fmt/core.h>

#include <csignal>

namespace solaris {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void interrupt(int /*signal*/) {
    interrupted = 1;
    // A second Ctrl+C ends a game that is stuck in a hook.
    std::signal(SIGINT, SIG_DFL);
}

} // namespace

void runHeadless(Game& game, std::optional<std::uint64_t> limit) {
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
    for (std::uint64_t done = 0; limit ? done < *limit : game.world().needsTicks() || game.states().hasStates();
         ++done) {
        if (interrupted != 0) throw Error(fmt::format("interrupted after {} ticks", done));
        game.tick();
    }
}

} // namespace solaris
