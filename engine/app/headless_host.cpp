#include "host.hpp"

#include <fmt/format.h>

#include <csignal>

namespace solaris {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void interrupt(int /*signal*/) {
    interrupted = 1;
    // A second Ctrl+C ends a game that is stuck in a hook.
    std::signal(SIGINT, SIG_DFL);
}

class HeadlessHost final : public Host {
public:
    GameSettings settingsFor(WorldSettings world) override { return {.world = std::move(world), .waitsForJobs = true}; }

    void run(Run& run) override {
        std::signal(SIGINT, interrupt);
        std::signal(SIGTERM, interrupt);
        while (run.limit ? !run.isOver() : run.game->world().needsTicks() || run.game->states().hasStates()) {
            if (interrupted != 0) throw Error(fmt::format("interrupted after {} ticks", run.done));
            run.tick({});
        }
    }
};

} // namespace

std::unique_ptr<Host> makeHeadlessHost() {
    return std::make_unique<HeadlessHost>();
}

} // namespace solaris
