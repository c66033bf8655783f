#include <solaris/game.hpp>

#include <fmt/format.h>

namespace solaris {
namespace {

WorldSettings forGame(WorldSettings settings, Audio* audio) {
    settings.editsOnError = true;
    if (audio != nullptr) settings.playSound = [audio](const std::string& name) { audio->playSound(name); };
    return settings;
}

} // namespace

Game::Game(GameSettings settings)
    : secondsPerTick_(1 / static_cast<float>(settings.world.ticksPerSecond)), waitsForJobs_(settings.waitsForJobs),
      world_(forGame(std::move(settings.world), settings.audio)),
      loading_(std::make_shared<LoadingState>(world_, jobs_)), states_(settings.renderer, settings.audio) {}

void Game::tick(std::span<const InputEvent> input) {
    advance(input);
    states_.render();
}

void Game::advance(std::span<const InputEvent> input) {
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
    states_.settle();
}

void Game::record(Recording& recording) {
    tracker_ = {};
    recording.start = tracker_.update(world_);
    recording.ticks.clear();
    recording_ = &recording;
}

void Game::replay(const Recording& recording) {
    for (std::size_t tick = 0; tick <= recording.ticks.size(); ++tick) {
        replayTick(recording, tick);
        if (tick > 0) states_.render();
    }
}

void Game::replayTick(const Recording& recording, std::size_t tick) {
    const std::vector<StateChange>* recorded = &recording.start;
    if (tick == 0) {
        recording_ = nullptr;
        tracker_ = {};
    } else {
        const RecordedTick& next = recording.ticks.at(tick - 1);
        states_.settle();
        jobs_.collect(next.jobs);
        step(next.input);
        recorded = &next.changes;
    }
    tracker_.update(world_);
    if (const auto difference = tracker_.differenceFrom(*recorded)) {
        throw Error(fmt::format("the replay differs at tick {}: {}; if the game was meant to change, record it again",
                                tick, *difference));
    }
}

} // namespace solaris
