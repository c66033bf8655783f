#pragma once

#include <solaris/gizmos.hpp>
#include <solaris/part.hpp>
#include <solstrip/annotations.hpp>

#include <string>

namespace solaris {

/// The base of a game's code. Overriding a hook is all it takes to have it called.
class SOL_HOOKS GameBehaviour : public Part {
public:
    /// Runs once, after all of the map's objects exist and their references are set.
    virtual void onStart() {}

    /// Runs every tick, or as `updateEvery` says, and is told the seconds since it last ran or since it started.
    virtual void onUpdate(float /*dt*/) {}

    /// Runs exactly once if the behaviour was started. It is pure so that each author decides what it must undo.
    virtual void onCleanUp() = 0;

    SOL_ONLY(gizmos) virtual void onDrawGizmos(Gizmos& /*gizmos*/) {}

    /// The name of the picture that stands for the object in Edit. Its first behaviour to give one decides.
    SOL_ONLY(icons) virtual std::string headIcon() const {
        return {};
    }

    /// Counts from the last update, and takes effect when the current tick is over. It may be called in a constructor.
    void updateEvery(int ticks);
    int updateInterval() const { return interval_; }

private:
    int interval_ = 1;
};

} // namespace solaris
