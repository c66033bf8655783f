#pragma once

#include <solaris/editor_link.hpp>
#include <solaris/game.hpp>

#include <functional>
#include <memory>
#include <utility>

namespace solaris {

struct Options;

/// Begins a game: it pushes the first state, or opens the map. `map` is what the command line asks for.
using SetUp = std::function<void(Game& game, const std::string& map)>;

/// All that a game's own `main` has to call. By default the game opens the map and has no states.
int runGame(int argc, const char* const* argv, SetUp setUp = {});

/// A game's process: its command line, its world and its main loop.
class App {
public:
    explicit App(SetUp setUp) : setUp_(std::move(setUp)) {}

    SOL_EDITOR_ONLY void attach(std::unique_ptr<Editor> editor) { editor_ = std::move(editor); }

    /// Returns the exit status: 0, 1 if the game failed, or 2 if the command line is wrong.
    int run(int argc, const char* const* argv);

private:
    int play(const Options& options);
    void begin(Game& game, const std::string& map) const;
    void runTicks(Game& game, const Options& options, Recording& recording) const;

    SetUp setUp_;
    SOL_EDITOR_ONLY std::unique_ptr<Editor> editor_;
};

} // namespace solaris
