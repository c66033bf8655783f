#pragma once

#include <solaris/game_state.hpp>

#include <deque>
#include <memory>
#include <mutex>
#include <vector>

namespace solaris {

/// What makes sound.
class Audio {
public:
    virtual ~Audio() = default;

    /// The empty name is silence.
    virtual void playMusic(const std::string& name) = 0;
    virtual void playSound(const std::string& /*name*/) {}
};

/// The four transitions and the two queries may be called from any thread, and from inside a state. Transitions take
/// effect in order, on the main thread, between two calls of a state.
class StateStack {
public:
    /// Either may be null, and must otherwise outlive the stack.
    explicit StateStack(Renderer* renderer = nullptr, Audio* audio = nullptr) : renderer_(renderer), audio_(audio) {}
    StateStack(const StateStack&) = delete;
    StateStack& operator=(const StateStack&) = delete;
    /// Ends the states that are left.
    ~StateStack();

    void push(std::shared_ptr<GameState> state);
    /// Does nothing to an empty stack.
    void pop();
    /// The state beneath is not resumed.
    void replace(std::shared_ptr<GameState> state);
    void clear();

    /// The one on top, or null.
    std::shared_ptr<GameState> active() const;
    bool hasStates() const { return active() != nullptr; }

    /// Each of these carries out the transitions that wait, before and after it calls the state.
    void handleInput(const InputEvent& event);
    void update(float dt);
    /// Calls no state until the renderer is ready.
    void render();

    /// Carries out the transitions that wait.
    void settle();
    Layers& layers() { return layers_; }
    /// As the last resize among the input left it, so that a replay has the same.
    Area screen() const { return screen_; }

private:
    friend class LoadingState;

    struct Transition {
        enum class Kind : std::uint8_t { push, pop, replace, clear };

        Kind kind;
        std::shared_ptr<GameState> state{};
    };

    void request(Transition transition);
    /// Replaces the state that is calling, ahead of the transitions that wait.
    void handOver(std::shared_ptr<GameState> state);
    std::optional<Transition> next();
    void apply(const Transition& transition);
    void startState(const std::shared_ptr<GameState>& state);
    void endTop();
    void callOrDrop(void (GameState::*call)());
    void takeTop();
    void resumeTop();
    void restoreSurroundings();
    template <class Call> void callTop(const Call& call);

    Renderer* renderer_;
    Audio* audio_;
    mutable std::mutex mutex_; // for `waiting_`, and for `states_` against other threads
    std::deque<Transition> waiting_;
    std::vector<std::shared_ptr<GameState>> states_;
    Layers layers_;
    Area screen_ = usualScreen;
    InputContext context_;
    std::string music_;
    bool isInState_ = false;
};

} // namespace solaris
