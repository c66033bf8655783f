#include "host.hpp"
#include "options.hpp"

#include <solaris/editor_link.hpp>
#include <solaris/files.hpp>

#include <fmt/format.h>

namespace solaris {
namespace {

namespace fs = std::filesystem;

/// Where solaris_add_game() puts the maps and assets, in the build tree and in an installation alike.
fs::path dataFolder() {
    const fs::path program = fs::read_symlink("/proc/self/exe");
    return program.parent_path().parent_path() / "share" / program.filename();
}

int report(const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
}

/// A game's process, from its options to its exit status.
class App {
public:
    App(Options options, SetUp setUp, Presentation presentation)
        : options_(std::move(options)), setUp_(std::move(setUp)), presentation_(std::move(presentation)),
          recording_{.map = options_.map, .seed = options_.seed} {
        if (presentation_.title.empty()) presentation_.title = data_.filename();
        if (!options_.replay.empty()) recording_ = decodeRecording(readFile(options_.replay), options_.replay);
    }

    int run() {
        const std::shared_ptr<Content> content = openContent();
        const std::unique_ptr<Host> host = makeHost();
        if (host == nullptr) return badUsage;
        Game game(host->settingsFor({.content = content, .seed = recording_.seed}));
        SOL_EDITOR_BLOCK {
            game.world().setMode(options_.mode);
        }
        int status = 0;
        try {
            begin(game);
            runTicks(game, *host);
        } catch (const HookError& error) {
            // With an editor the world is now in Edit, and takes commands.
            status = report(error);
        }
        SOL_EDITOR_BLOCK {
            for (const std::string& command : options_.commands)
                fmt::print("{}", makeEditor()->run(game.world(), command));
        }

        // Closing may print, and the state has to be the last line.
        const std::uint64_t state = game.world().stateHash();
        game.states().clear();
        game.states().settle();
        game.world().close();
        if (status == 0 && (options_.ticks || !options_.replay.empty())) fmt::print("state {:016x}\n", state);
        return status;
    }

private:
    std::shared_ptr<Content> openContent() const {
        SOL_EDITOR_BLOCK {
            return makeEditor()->openMaps(data_ / "maps");
        }
        return openPack(data_ / "maps.pack");
    }

    std::unique_ptr<Host> makeHost() const {
        if (!hasWindow() || options_.isHeadless) return makeHeadlessHost();
        WindowSettings settings{.presentation = presentation_, .data = data_};
        SOL_EDITOR_BLOCK {
            const auto make = [this](Game& game, Window& window, const Scene& scene) {
                return makeOverlay({&game, &window, &scene, data_, presentation_.title, options_.map, setUp_});
            };
            if (options_.replay.empty()) settings.makeOverlay = make;
        }
        return makeWindowHost(std::move(settings));
    }

    void begin(Game& game) const {
        const bool opensEditor = game.world().mode() == Mode::edit && !options_.isHeadless;
        if (setUp_ && !opensEditor) {
            setUp_(game, recording_.map);
        } else {
            game.world().openMap(recording_.map);
        }
        game.states().settle();
    }

    void runTicks(Game& game, Host& host) {
        if (!options_.replay.empty()) {
            Run run{.game = &game, .limit = recording_.ticks.size(), .replay = &recording_};
            game.replayTick(recording_, 0);
            host.run(run);
            fmt::print("{} ticks are as recorded\n", run.done);
            return;
        }
        const auto store = [&] {
            if (!options_.record.empty()) writeFile(options_.record, encodeRecording(recording_));
        };
        if (!options_.record.empty()) game.record(recording_);
        try {
            Run run{.game = &game, .limit = options_.ticks, .replay = nullptr};
            host.run(run);
        } catch (...) {
            store(); // A run that failed is the one most worth having.
            throw;
        }
        store();
    }

    Options options_;
    SetUp setUp_;
    Presentation presentation_;
    Recording recording_;
    fs::path data_ = dataFolder();
};

} // namespace

int runGame(int argc, const char* const* argv, SetUp setUp, Presentation presentation) {
    std::variant<Options, int> parsed = parseOptions(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    try {
        return App(std::get<Options>(std::move(parsed)), std::move(setUp), std::move(presentation)).run();
    } catch (const std::exception& error) {
        return report(error);
    }
}

} // namespace solaris
