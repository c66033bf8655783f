#pragma once

#include <solaris/input.hpp>
#include <solaris/layers.hpp>

#include <optional>
#include <string>

namespace solaris {

class StateStack;

/// A screen. Only the one on top of the stack gets `handleInput`, `update` and `render`.
class GameState {
public:
    virtual ~GameState() = default;

    virtual void start() {}
    /// Another state has been put on top of it.
    virtual void pause() {}
    virtual void resume() {}
    virtual void end() {}

    virtual void handleInput(const Input& /*input*/) {}
    virtual void update(float /*dt*/) {}
    /// Records what to draw on a screen of this size. The engine clears and presents.
    virtual void render(Layers& /*layers*/, Area /*screen*/) {}

    /// These two are asked for after `start` and after `resume`.
    virtual InputContext inputContext() const { return {}; }
    /// The empty name is silence. With none, the music of the states beneath plays.
    virtual std::optional<std::string> music() const { return std::nullopt; }

    /// Whether the world stands still while this state is on top.
    virtual bool pausesTime() const { return false; }

protected:
    /// From `start` to `end`.
    StateStack& stack() const;

private:
    friend class StateStack;

    StateStack* stack_ = nullptr;
};

} // namespace solaris
