#pragma once

#include <solaris/camera.hpp>
#include <solaris/loading_state.hpp>
#include <solaris/recording.hpp>
#include <solaris/state_stack.hpp>

#include <memory>
#include <span>

namespace solaris {

struct GameSettings {
    WorldSettings world{};
    Renderer* renderer = nullptr;
    Audio* audio = nullptr;
    /// Whether each tick first waits for all jobs, which makes a run without a screen the same every time.
    bool waitsForJobs = false;
};

/// A world, the states over it, and the jobs that they start. Where there is an editor, a hook that throws puts the
/// world in Edit.
class Game {
public:
    explicit Game(GameSettings settings = {});

    World& world() { return world_; }
    JobSystem& jobs() { return jobs_; }
    StateStack& states() { return states_; }
    /// Where the window looks. It is for the states to move; while there is none, the player pans and zooms.
    Camera& camera() { return camera_; }
    float secondsPerTick() const { return secondsPerTick_; }
    const std::shared_ptr<LoadingState>& loading() const { return loading_; }

    /// Gives the top state the input and an update, ticks the world unless that state pauses time, and draws.
    void tick(std::span<const InputEvent> input = {});
    /// The same without drawing, for a loop that draws at a rate of its own.
    void advance(std::span<const InputEvent> input);

    /// Adds the state as it is, and every tick from now on, to a recording that must outlive them.
    void record(Recording& recording);
    SOL_EDITOR_ONLY void stopRecording() { recording_ = nullptr; }
    /// Plays one on a game that was set up as the recorded one was. Throws at the first difference, and names it.
    void replay(const Recording& recording);
    /// The same, a tick at a time and without drawing: 0 checks the start, and each later number plays that tick.
    void replayTick(const Recording& recording, std::size_t tick);

private:
    void step(std::span<const InputEvent> input);

    float secondsPerTick_;
    bool waitsForJobs_;
    // In this order, so that states end while their jobs and their world are there.
    World world_;
    JobSystem jobs_;
    std::shared_ptr<LoadingState> loading_;
    StateStack states_;
    Camera camera_;
    Recording* recording_ = nullptr;
    StateTracker tracker_;
};

} // namespace solaris
