#include <solaris/game.hpp>

#include <fmt/core.h>

namespace solaris {
namespace {

WorldSettings editingOnError(WorldSettings settings) {
    settings.editsOnError = true;
    return settings;
}

} // namespace

Game::Game(GameSettings settings)
    : secondsPerTick_(1 / static_cast<float>(settings.world.ticksPerSecond)), waitsForJobs_(settings.waitsForJobs),
      world_(editingOnError(std::move(settings.world))), loading_(std::make_shared<LoadingState>(world_, jobs_)),
      states_(settings.renderer, settings.audio) {}

void Game::tick(std::span<const InputEvent> input) {
    states_.settle();
    const std::size_t jobs = jobs_.collect(waitsForJobs_ ? std::optional(SIZE_MAX) : std::nullopt);
    // Before the step, so that a replay reaches a tick that throws.
    if (recording_ != nullptr) recording_->ticks.push_back({.input = {input.begin(), input.end()}, .jobs = jobs});
    step(input);
    if (recording_ != nullptr) recording_->ticks.back().changes = tracker_.update(world_);
}

void Game::step(std::span<const InputEvent> input) {
    for (const InputEvent& event : input) states_.handleInput(event);
    states_.update(secondsPerTick_);
    const std::shared_ptr<GameState> top = states_.active();
    if (top == nullptr || !top->pausesTime()) world_.tick();
    states_.render();
}

void Game::record(Recording& recording) {
    tracker_ = {};
    recording.start = tracker_.update(world_);
    recording.ticks.clear();
    recording_ = &recording;
}

void Game::replay(const Recording& recording) {
    StateTracker tracker;
    std::size_t done = 0;
    const auto compare = [&](const std::vector<StateChange>& recorded) {
        tracker.update(world_);
        if (const auto difference = tracker.differenceFrom(recorded)) {
            throw Error(
                fmt::format("the replay differs at tick {}: {}; if the game was meant to change, record it again", done,
                            *difference));
        }
    };
    compare(recording.start);
    for (const RecordedTick& tick : recording.ticks) {
        states_.settle();
        jobs_.collect(tick.jobs);
        step(tick.input);
        ++done;
        compare(tick.changes);
    }
}

} // namespace solaris
