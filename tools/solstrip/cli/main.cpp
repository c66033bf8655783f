#include "cli/build_commands.hpp"
#include "cli/commands.hpp"
#include "io/error.hpp"
#include "io/locations.hpp"
#include "scan/scan.hpp"

#include <CLI/CLI.hpp>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/thread.h>

namespace {

using namespace solstrip;

constexpr int badUsage = 2;

std::pair<std::size_t, std::size_t> parseShard(llvm::StringRef text) {
    std::size_t index = 0;
    std::size_t count = 0;
    const auto [first, second] = text.split('/');
    if (first.getAsInteger(10, index) || second.getAsInteger(10, count) || index == 0 || index > count) {
        throw Error("--shard {}: give K/N with K from 1 to N, such as 1/4", text.str());
    }
    return {index, count};
}

void addSharedOptions(CLI::App* command, Options& options, int& status, int (*run)(const Options&)) {
    command->add_option("DIR", options.project.folder, "The project's folder (default: the current one)")
        ->check(CLI::ExistingDirectory.description(""));
    command->add_option("-p", options.project.build, "A CMake build folder, or one with a compile_commands.json")
        ->type_name("BUILD");
    command->add_option("--config", options.config, "Default: DIR/solstrip.toml, if there is one")->type_name("FILE");
    command->add_option("--profile", options.profile, "debug, editor, production (the default), or a file")
        ->type_name("NAME|FILE");
    command
        ->add_option("--target", options.project.targets, "Only this CMake target and what it links; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        ->add_option_function<std::string>(
            "--format",
            [&](const std::string& format) { options.format = format == "json" ? Format::json : Format::text; },
            "Default: text")
        ->check(CLI::IsMember({"text", "json"}))
        ->type_name("");
    command->add_option("-j", options.jobs, "Sources to parse at once (default: one for each core)")
        ->type_name("N")
        ->check(CLI::Range(1, 4096).description(""));
    command->add_option("--cache", options.cache, "Where to keep what was parsed (default: inside BUILD)")
        ->type_name("DIR");
    CLI::Option* noCache = command->add_flag("--no-cache", options.noCache, "Neither read nor write the cache");
    command->add_flag("--no-batch", options.noBatch, "Parse each source alone and whole: the same result, slowly");
    command
        ->add_option_function<std::string>(
            "--shard", [&](const std::string& text) { options.shard = parseShard(text); },
            "Only fill the Kth of N parts of the cache")
        ->type_name("K/N")
        ->excludes(noCache);
    command->add_flag("--stats", options.stats, "Show where the time went, and why each source was parsed");
    command->add_option("--lock", options.lock, "For check (default: hooks.lock beside the configuration)")
        ->type_name("FILE");
    command->callback([&options, &status, run] { status = options.shard ? shardCommand(options) : run(options); });
}

void addCommands(CLI::App& app, Options& options, int& status) {
    CLI::App* init = app.add_subcommand("init", "Write a first solstrip.toml, with the likely hook bases");
    addSharedOptions(init, options, status, initCommand);

    CLI::App* analyze = app.add_subcommand("analyze", "Report behaviours, their hooks, what is stripped, and errors");
    addSharedOptions(analyze, options, status, analyzeCommand);

    CLI::App* strip = app.add_subcommand("strip", "Write a stripped copy of the sources, and commands to build it");
    strip->add_option("--out", options.out, "The folder to write it to")->type_name("OUT");
    strip->add_flag("--diff", options.diff, "Print the edits instead");
    addSharedOptions(strip, options, status, stripCommand);

    CLI::App* check = app.add_subcommand("check", "Compare the hooks with hooks.lock");
    check->add_flag("--update", options.update, "Rewrite the lock");
    addSharedOptions(check, options, status, checkCommand);

    CLI::App* verify = app.add_subcommand("verify", "Look for stripped code in a binary");
    verify->add_option("BINARY", options.binary, "An executable, shared library, object or archive")->required();
    addSharedOptions(verify, options, status, verifyCommand);

    CLI::App* why = app.add_subcommand("why", "Explain why a name is stripped, or kept");
    why->add_option("NAME", options.name, "A qualified name, its last parts, or a pattern with *")->required();
    addSharedOptions(why, options, status, whyCommand);
}

int run(int argc, char** argv) {
    CLI::App app("Strips editor-only code from C++, and finds the hooks that behaviours override.", "solstrip");
    app.set_version_flag("--version", "solstrip " SOLSTRIP_VERSION);
    app.require_subcommand(0, 1);
    bool printIncludeDir = false;
    app.add_flag("--print-include-dir", printIncludeDir, "Print the folder that holds solstrip/annotations.hpp");
    app.footer("Exit status: 0 fine, 1 errors in the code, 2 bad usage, configuration or environment.");

    Options options;
    options.project.folder = ".";
    int status = 0;
    addCommands(app, options, status);
    addBuildCommands(app, status);

    try {
        app.parse(argc, argv);
        if (printIncludeDir) {
            fmt::print("{}\n", includeDir().string());
        } else if (app.get_subcommands().empty()) {
            fmt::print(stderr, "{}", app.help());
            return badUsage;
        }
    } catch (const CLI::ParseError& misuse) {
        return app.exit(misuse) == 0 ? 0 : badUsage;
    } catch (const std::runtime_error& failure) {
        fmt::print(stderr, "solstrip: error: {}\n", failure.what());
        return badUsage;
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
    int status = 0;
    llvm::thread(std::optional(stackBytes), [&] { status = run(argc, argv); }).join();
    return status;
}
