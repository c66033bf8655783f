#pragma once

#include <solaris/overlay.hpp>

#include <cstdint>
#include <optional>

namespace solaris {

/// The ticks that a command line asks for.
struct Run {
    Game* game;
    std::optional<std::uint64_t> limit;
    const Recording* replay; ///< or null
    std::uint64_t done = 0;

    bool isOver() const { return done == limit; }
    void tick(std::span<const InputEvent> input) {
        ++done;
        replay != nullptr ? game->replayTick(*replay, done) : game->advance(input);
    }
};

/// Where a game runs: in a window, or nowhere. It outlives the Game.
class Host {
public:
    virtual ~Host() = default;

    virtual GameSettings settingsFor(WorldSettings world) = 0;
    virtual void run(Run& run) = 0;
};

/// Ticks without waiting: up to the limit, or with none, until no hook or state is left to run. SIGINT and SIGTERM end
/// it between two ticks with an Error, so that the game is cleaned up and prints no state for a run that was cut short.
std::unique_ptr<Host> makeHeadlessHost();

struct WindowSettings {
    Presentation presentation;
    std::filesystem::path data;
    SOL_EDITOR_ONLY std::function<std::unique_ptr<Overlay>(Game&, Window&, const Scene&)> makeOverlay{};
};

/// Ticks in real time, and draws as often as the screen shows. Null, with the reason printed, if there is no display.
std::unique_ptr<Host> makeWindowHost(WindowSettings settings);

} // namespace solaris
