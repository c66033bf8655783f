#include "options.hpp"

#include <solaris/count.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace solaris {
namespace {

void addNumber(CLI::App& parser, const std::string& name, const std::string& help,
               const std::function<void(std::uint64_t)>& store) {
    const auto parse = [name, store](const std::string& text) {
        const std::optional<std::uint64_t> number = parseCount(text);
        if (!number) {
            throw CLI::ValidationError(name, fmt::format("'{}' is not a whole number from 0 to {}", text, UINT64_MAX));
        }
        store(*number);
    };
    parser.add_option_function<std::string>(name, parse, help)->type_name("N");
}

Mode checkedMode(const std::string& name) {
    const std::optional<Mode> mode = parseMode(name);
    if (!mode) {
        throw CLI::ValidationError("--mode", fmt::format("there is no mode '{}'; use play, edit or debug", name));
    }
    if (*mode != Mode::play && !hasEditor()) {
        throw CLI::ValidationError("--mode", "this is a production build, which has no " + name +
                                                 " mode; use play, or build the editor or debug profile");
    }
    return *mode;
}

void addOptions(CLI::App& parser, Options& options) {
    parser.add_flag("--headless", options.isHeadless, "Run with no window, no sound and no waiting");
    addNumber(parser, "--ticks", "Stop after N ticks, and print a hash of the state",
              [&](std::uint64_t number) { options.ticks = number; });
    parser.add_option("--map", options.map, "The map to start on (default: main)")->type_name("NAME");
    addNumber(parser, "--seed", "The seed of the world's random numbers (default: 1)",
              [&](std::uint64_t number) { options.seed = number; });
    parser.add_option("--record", options.record, "Write the run to a file")->type_name("FILE");
    parser.add_option("--replay", options.replay, "Run a recording again, and stop at the first difference")
        ->type_name("FILE")
        ->excludes("--ticks", "--map", "--seed", "--record");
    const auto storeMode = [&](const std::string& name) {
        [[maybe_unused]] const Mode mode = checkedMode(name);
        SOL_EDITOR_BLOCK {
            options.mode = mode;
        }
    };
    parser.add_option_function<std::string>("--mode", storeMode, "The mode to start in")->type_name("play|edit|debug");
    SOL_EDITOR_BLOCK {
        options.mode = Mode::SOLARIS_START_MODE;
        parser.add_option("--command", options.commands, "Run a console command after the ticks; try /help")
            ->allow_extra_args(false);
    }
}

} // namespace

std::variant<Options, int> parseOptions(int argc, const char* const* argv) {
    Options options;
    CLI::App parser("A game made with Solaris.");
    addOptions(parser, options);
    try {
        parser.parse(argc, argv);

        SOL_EDITOR_BLOCK {
            if (options.mode == Mode::edit && !(options.record + options.replay).empty()) {
                if (parser.count("--mode") > 0)
                    throw CLI::ValidationError(
                        "--mode", "Edit does not tick, so it has nothing to record or replay; use play or debug");
                options.mode = Mode::play;
            }
        }
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : badUsage;
    }
    return options;
}

} // namespace solaris
