#include "cli/build_commands.hpp"

#include "cli/build_steps.hpp"
#include "config/load.hpp"
#include "emit/launcher.hpp"
#include "io/error.hpp"
#include "project/arguments.hpp"
#include "project/load.hpp"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace solstrip {
namespace {

/// Stands between the user's launcher and the compiler. Not `--`, which a launcher may take itself.
constexpr const char* compilerMark = "solstrip-compiler:";

/// Among the link options, since CMake 3.25 allows no generator expression in a linker launcher.
constexpr std::string_view folderOption = "--solstrip-folder=";

struct StepOptions {
    std::string build;
    std::string step;
    std::string folder;
    std::string configuration;
};

int runStripStep(const StepOptions& options) {
    const std::vector<Wiring> wirings = readWirings(options.build);
    const auto wiring = std::ranges::find(wirings, options.step, &Wiring::step);
    if (wiring == wirings.end()) throw Error("{} has no step '{}'; configure it again", options.build, options.step);
    const Rules rules = combine(loadConfig(wiring->config), loadProfile(wiring->profile, options.build));
    ProjectRequest request{
        .folder = options.build, .build = options.build, .targets = {}, .configuration = options.configuration};
    std::ranges::transform(wiring->programs, std::back_inserter(request.targets), &Program::name);
    return stripForBuild(loadProject(request), rules, *wiring, options.folder);
}

int runCompile(const std::string& mirror, const std::vector<std::string>& words) {
    const auto mark = std::ranges::find(words, compilerMark);
    if (words.end() - mark < 2) throw Error("compile needs '{}' and then the compiler's command", compilerMark);
    return compileFromMirror(mirror, {words.begin(), mark}, {mark + 1, words.end()});
}

int runLink(std::vector<std::string> words) {
    const auto option =
        std::ranges::find_if(words, [](const std::string& word) { return word.starts_with(folderOption); });
    if (option == words.end() || words.size() < 2) throw Error("link needs a command with {}FOLDER", folderOption);
    const fs::path folder = option->substr(folderOption.size());
    words.erase(option);
    return linkAndVerify(folder, words, lastValue(parseArguments(words), Role::output));
}

} // namespace

void addBuildCommands(CLI::App& app, int& status) {
    const auto options = std::make_shared<StepOptions>();
    CLI::App* step = app.add_subcommand("strip-step", "Write the mirror of a wired build")->group("");
    step->add_option("--build", options->build)->required();
    step->add_option("--step", options->step)->required();
    step->add_option("--folder", options->folder)->required();
    step->add_option("--configuration", options->configuration);
    step->callback([options, &status] { status = runStripStep(*options); });

    const auto mirror = std::make_shared<std::string>();
    CLI::App* compile = app.add_subcommand("compile", "Run a compile command on a mirror")->group("");
    compile->add_option("--mirror", *mirror)->required();
    compile->prefix_command()->fallthrough(false);
    compile->callback([mirror, compile, &status] { status = runCompile(*mirror, compile->remaining()); });

    CLI::App* link = app.add_subcommand("link", "Run a link command, and verify its output")->group("");
    link->prefix_command()->fallthrough(false);
    link->callback([link, &status] { status = runLink(link->remaining()); });
}

} // namespace solstrip
