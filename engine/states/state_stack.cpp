#include <solaris/detail/scope.hpp>
#include <solaris/error.hpp>
#include <solaris/state_stack.hpp>

#include <fmt/format.h>

#include <ranges>

namespace solaris {

StateStack& GameState::stack() const {
    if (stack_ == nullptr)
        throw Error("a state used its stack while it was on none; do that between `start` and `end`");
    return *stack_;
}

StateStack::~StateStack() {
    while (!states_.empty()) {
        try {
            endTop();
        } catch (const std::exception& error) {
            fmt::print(stderr, "while ending a state: {}\n", error.what());
        }
    }
}

void StateStack::push(std::shared_ptr<GameState> state) {
    request({.kind = Transition::Kind::push, .state = std::move(state)});
}

void StateStack::pop() {
    request({.kind = Transition::Kind::pop});
}

void StateStack::replace(std::shared_ptr<GameState> state) {
    request({.kind = Transition::Kind::replace, .state = std::move(state)});
}

void StateStack::clear() {
    request({.kind = Transition::Kind::clear});
}

void StateStack::request(Transition transition) {
    const bool starts = transition.kind == Transition::Kind::push || transition.kind == Transition::Kind::replace;
    if (starts && transition.state == nullptr) throw Error("cannot start a null state; make one with std::make_shared");
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(transition));
}

void StateStack::handOver(std::shared_ptr<GameState> state) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_front({.kind = Transition::Kind::replace, .state = std::move(state)});
}

std::shared_ptr<GameState> StateStack::active() const {
    const std::scoped_lock lock(mutex_);
    return states_.empty() ? nullptr : states_.back();
}

std::optional<StateStack::Transition> StateStack::next() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) return std::nullopt;
    std::optional<Transition> first = std::move(waiting_.front());
    waiting_.pop_front();
    return first;
}

void StateStack::settle() {
    if (isInState_) return;
    const detail::FlagScope scope(isInState_);
    while (const std::optional<Transition> transition = next()) apply(*transition);
}

void StateStack::apply(const Transition& transition) {
    const std::shared_ptr<GameState> top = active();
    const bool leavesFirst = transition.kind == Transition::Kind::replace && transition.state == top;
    if (transition.state != nullptr && transition.state->stack_ != nullptr && !leavesFirst) {
        throw Error("that state is on a stack already; pop it first, or make another");
    }
    switch (transition.kind) {
    case Transition::Kind::push:
        if (top != nullptr) top->pause();
        startState(transition.state);
        break;
    case Transition::Kind::replace:
        if (top != nullptr) endTop();
        startState(transition.state);
        break;
    case Transition::Kind::pop:
        if (top == nullptr) break;
        endTop();
        resumeTop();
        break;
    case Transition::Kind::clear:
        while (!states_.empty()) endTop();
        resumeTop();
        break;
    }
}

void StateStack::startState(const std::shared_ptr<GameState>& state) {
    layers_.clear();
    state->stack_ = this;
    {
        const std::scoped_lock lock(mutex_);
        states_.push_back(state);
    }
    callOrDrop(&GameState::start);
    restoreSurroundings();
}

void StateStack::endTop() {
    const std::shared_ptr<GameState> top = active();
    callOrDrop(&GameState::end);
    takeTop();
}

/// If the call throws, the top state leaves the stack and the one beneath resumes.
void StateStack::callOrDrop(void (GameState::*call)()) {
    try {
        (*states_.back().*call)();
    } catch (...) {
        takeTop();
        resumeTop();
        throw;
    }
}

/// The caller holds the state, so that no destructor runs under the lock.
void StateStack::takeTop() {
    const std::scoped_lock lock(mutex_);
    states_.back()->stack_ = nullptr;
    states_.pop_back();
}

void StateStack::resumeTop() {
    layers_.clear();
    if (!states_.empty()) states_.back()->resume();
    restoreSurroundings();
}

void StateStack::restoreSurroundings() {
    context_ = states_.empty() ? InputContext() : states_.back()->inputContext();
    std::optional<std::string> music;
    for (const auto& state : std::views::reverse(states_)) {
        if (!music) music = state->music();
    }
    if (music.value_or("") == music_) return;
    music_ = music.value_or("");
    if (audio_ != nullptr) audio_->playMusic(music_);
}

template <class Call> void StateStack::callTop(const Call& call) {
    if (isInState_) throw Error("a state called handleInput, update or render of its stack; only the main loop may");
    settle();
    if (const std::shared_ptr<GameState> top = active()) {
        const detail::FlagScope scope(isInState_);
        call(*top);
    }
}

void StateStack::handleInput(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::resize) {
        screen_ = {.width = event.pointer.x, .height = event.pointer.y};
        return;
    }
    callTop([&](GameState& top) {
        const auto bound = context_.find(event.key);
        top.handleInput({event, bound == context_.end() ? "" : bound->second});
    });
    settle();
}

void StateStack::update(float dt) {
    callTop([&](GameState& top) { top.update(dt); });
    settle();
}

void StateStack::render() {
    if (renderer_ != nullptr && renderer_->isReady()) {
        callTop([&](GameState& top) { top.render(layers_, renderer_->screen()); });
        layers_.showOn(*renderer_);
    }
    layers_.clear();
    settle();
}

} // namespace solaris
