#pragma once

#include <solaris/editor_link.hpp>

#include <memory>
#include <utility>

namespace solaris {

struct Options;

/// A game's process: its command line, its world and its main loop.
class App {
public:
    SOL_EDITOR_ONLY void attach(std::unique_ptr<Editor> editor) { editor_ = std::move(editor); }

    /// Returns the exit status: 0, 1 if the game failed, or 2 if the command line is wrong.
    int run(int argc, const char* const* argv);

private:
    void play(const Options& options);

    SOL_EDITOR_ONLY std::unique_ptr<Editor> editor_;
};

} // namespace solaris
