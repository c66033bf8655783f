#include "main_loop.hpp"
#include "options.hpp"

#include <solaris/app.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace solaris {
namespace {

/// Where solaris_add_game() puts the maps, in the build tree and in an installation alike.
std::filesystem::path mapFolder() {
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
    return program.parent_path().parent_path() / "share" / program.filename() / "maps";
}

} // namespace

int App::run(int argc, const char* const* argv) {
    const std::variant<Options, int> parsed = parseOptions(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    try {
        play(std::get<Options>(parsed));
        return 0;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
}

void App::play(const Options& options) {
    World world({.mapFolder = mapFolder(), .seed = options.seed});
    SOL_EDITOR_BLOCK {
        world.setMode(options.mode);
    }
    world.openMap(options.map);
    runHeadless(world, options.ticks);
    SOL_EDITOR_BLOCK {
        for (const std::string& command : options.commands) fmt::print("{}", editor_->run(world, command));
    }

    // Closing may print, and the state has to be the last line.
    const std::uint64_t state = world.stateHash();
    world.close();
    if (options.ticks) fmt::print("state {:016x}\n", state);
}

} // namespace solaris
