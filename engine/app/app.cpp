#include "main_loop.hpp"
#include "options.hpp"

#include <solaris/app.hpp>
#include <solaris/files.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace solaris {
namespace {

/// Where solaris_add_game() puts the maps, in the build tree and in an installation alike.
std::filesystem::path dataFolder() {
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe");
    return program.parent_path().parent_path() / "share" / program.filename();
}

int report(const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
}

} // namespace

int App::run(int argc, const char* const* argv) {
    const std::variant<Options, int> parsed = parseOptions(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    try {
        return play(std::get<Options>(parsed));
    } catch (const std::exception& error) {
        return report(error);
    }
}

int App::play(const Options& options) {
    Recording recording{.map = options.map, .seed = options.seed};
    if (!options.replay.empty()) recording = decodeRecording(readFile(options.replay), options.replay);
    std::shared_ptr<Content> content;
    SOL_EDITOR_BLOCK {
        content = editor_->openMaps(dataFolder() / "maps");
    }
    if (!hasEditor()) content = openPack(dataFolder() / "maps.pack");

    Game game({.world = {.content = content, .seed = recording.seed}, .waitsForJobs = true});
    SOL_EDITOR_BLOCK {
        game.world().setMode(options.mode);
    }
    int status = 0;
    try {
        begin(game, recording.map);
        runTicks(game, options, recording);
    } catch (const HookError& error) {
        // With an editor the world is now in Edit, and takes commands.
        status = report(error);
    }
    SOL_EDITOR_BLOCK {
        for (const std::string& command : options.commands) fmt::print("{}", editor_->run(game.world(), command));
    }

    // Closing may print, and the state has to be the last line.
    const std::uint64_t state = game.world().stateHash();
    game.states().clear();
    game.states().settle();
    game.world().close();
    if (status == 0 && (options.ticks || !options.replay.empty())) fmt::print("state {:016x}\n", state);
    return status;
}

void App::begin(Game& game, const std::string& map) const {
    if (setUp_) {
        setUp_(game, map);
    } else {
        game.world().openMap(map);
    }
    game.states().settle();
}

void App::runTicks(Game& game, const Options& options, Recording& recording) const {
    if (!options.replay.empty()) {
        game.replay(recording);
        fmt::print("{} ticks are as recorded\n", recording.ticks.size());
        return;
    }
    const auto store = [&] {
        if (!options.record.empty()) writeFile(options.record, encodeRecording(recording));
    };
    if (!options.record.empty()) game.record(recording);
    try {
        runHeadless(game, options.ticks);
    } catch (...) {
        store(); // A run that failed is the one most worth having.
        throw;
    }
    store();
}

} // namespace solaris
