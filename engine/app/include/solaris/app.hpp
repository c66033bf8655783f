#pragma once

#include <solaris/game.hpp>
#include <solaris/presentation.hpp>

#include <functional>

namespace solaris {

/// Begins a game: it pushes the first state, or opens the map. `map` is what the command line asks for. The editor
/// calls it for each Play or Debug, with the map that it edits already open.
using SetUp = std::function<void(Game& game, const std::string& map)>;

/// All that a game's own `main` has to call. By default the game opens the map and has no states. Returns the exit
/// status: 0, 1 if the game failed, or 2 if the command line is wrong.
int runGame(int argc, const char* const* argv, SetUp setUp = {}, Presentation presentation = {});

/// A profile that gives it the value `false` builds a game with no window, no sound and no SDL.
inline bool hasWindow() {
    return true;
}

} // namespace solaris
