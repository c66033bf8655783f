#include "cli/build_commands.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/error.hpp"
#include "io/locations.hpp"
#include "io/spelling.hpp"
#include "scan/scan.hpp"

#include <CLI/CLI.hpp>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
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

/// A command has the formats up to `last`.
void addFormat(CLI::App* command, Options& options, Format last) {
    std::vector<std::string> names{"text", "json", "sarif", "html"};
    names.resize(static_cast<std::size_t>(last) + 1);
    const auto choose = [command, names, &options](const std::string& name) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw Error("--format {}: the formats of '{}' are {}{}", name, command->get_name(), llvm::join(names, ", "),
                        suggestion(name, names));
        }
        options.format = static_cast<Format>(found - names.begin());
    };
    command->add_option_function<std::string>("--format", choose, "Default: text")->type_name(llvm::join(names, "|"));
}

void addSharedOptions(CLI::App* command, Options& options, int& status, int (*run)(const Options&),
                      Format lastFormat = Format::html) {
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
    addFormat(command, options, lastFormat);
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

/// Prints the footer as it is. CLI11 2.5 and later would fill it as a paragraph, and break the examples.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        const std::string help = Formatter::make_help(app, std::move(name), mode);
        return fmt::format("{}\n\n{}\n", llvm::StringRef(help).rtrim().str(), app->get_footer());
    }
    std::string make_footer(const CLI::App* /*app*/) const override { return {}; }
};

std::string examples(std::initializer_list<std::string_view> lines) {
    std::string text = "Examples:";
    for (const std::string_view line : lines) text += fmt::format("\n  solstrip {}", line);
    return text;
}

void addCommands(CLI::App& app, Options& options, int& status) {
    CLI::App* init = app.add_subcommand("init", "Write a first solstrip.toml, with the likely hook bases");
    addSharedOptions(init, options, status, initCommand);
    init->footer(examples({"init", "init game -p game/build"}));

    CLI::App* analyze = app.add_subcommand("analyze", "Report behaviours, their hooks, what is stripped, and errors");
    CLI::Option* before =
        analyze->add_option("--before", options.before, "The whole binary, for a map of the bytes saved in HTML");
    CLI::Option* after = analyze->add_option("--after", options.after, "The stripped binary");
    before->type_name("BINARY")->needs(after);
    after->type_name("BINARY")->needs(before);
    addSharedOptions(analyze, options, status, analyzeCommand);
    analyze->footer(examples({"analyze", "analyze -p build --profile server.toml --format json",
                              "analyze --format html --before editor/game --after production/game > report.html"}));

    CLI::App* strip = app.add_subcommand("strip", "Write a stripped copy of the sources, and commands to build it");
    strip->add_option("--out", options.out, "The folder to write it to")->type_name("OUT");
    strip->add_flag("--diff", options.diff, "Print the edits instead");
    addSharedOptions(strip, options, status, stripCommand);
    strip->footer(examples({"strip --diff", "strip -p build --out mirror"}));

    CLI::App* check = app.add_subcommand("check", "Compare the hooks with hooks.lock");
    check->add_flag("--update", options.update, "Rewrite the lock");
    addSharedOptions(check, options, status, checkCommand);
    check->footer(examples({"check --update", "check -p build --format sarif > solstrip.sarif"}));

    CLI::App* verify = app.add_subcommand("verify", "Look for stripped code in a binary");
    verify->add_option("BINARY", options.binary, "An executable, shared library, object or archive")->required();
    addSharedOptions(verify, options, status, verifyCommand);
    verify->footer(examples({"verify production/game", "verify production/game -p build --format json"}));

    CLI::App* why = app.add_subcommand("why", "Explain why a name is stripped, or kept");
    why->add_option("NAME", options.name, "A qualified name, its last parts, or a pattern with *")->required();
    addSharedOptions(why, options, status, whyCommand, Format::json);
    why->footer(examples({"why game::Door", "why 'Door::*'"}));
}

std::vector<std::string> optionsOf(const CLI::App& command) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    return names;
}

/// A word that is not understood comes first: what follows a mistyped option often causes the error that CLI11 reports.
std::string explain(const CLI::App& app, const CLI::ParseError& misuse) {
    const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    const std::string help = fmt::format("; see 'solstrip {}--help'", &command == &app ? "" : command.get_name() + " ");
    const std::vector<std::string> unknown = app.remaining(true);
    if (unknown.empty()) return misuse.what() + help;
    const std::string word = llvm::StringRef(unknown.front()).split('=').first.str();
    const bool isOption = word.starts_with('-');
    if (!isOption && &command != &app) return misuse.what() + help;

    std::vector<std::string> commands;
    for (const CLI::App* each : app.get_subcommands([](const CLI::App* any) { return !any->get_group().empty(); })) {
        commands.push_back(each->get_name());
        if (llvm::is_contained(optionsOf(*each), word))
            return fmt::format("'{}' is an option that follows a command such as '{}'{}", word, commands.back(), help);
    }
    const std::string meant = suggestion(word, isOption ? optionsOf(command) : commands);
    return fmt::format("unknown {} '{}'{}", isOption ? "option" : "command", word, meant.empty() ? help : meant);
}

int run(int argc, char** argv) {
    CLI::App app("Strips editor-only code from C++, and finds the hooks that behaviours override.", "solstrip");
    app.formatter(std::make_shared<HelpFormatter>());
    app.set_version_flag("--version", "solstrip " SOLSTRIP_VERSION);
    app.require_subcommand(0, 1);
    bool printIncludeDir = false;
    app.add_flag("--print-include-dir", printIncludeDir, "Print the folder that holds solstrip/annotations.hpp");
    app.footer(examples({"analyze                               what is there, and what to do next",
                         "strip --diff                          what would go",
                         "check --update                        lock the hooks, for 'solstrip check' in CI",
                         "analyze --format html > report.html   all of it, as a page"}) +
               "\n\nExit status: 0 fine, 1 errors in the code, 2 bad usage, configuration or environment.");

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
        if (misuse.get_exit_code() == 0) return app.exit(misuse);
        complain(Severity::error, explain(app, misuse));
        return badUsage;
    } catch (const std::runtime_error& failure) {
        complain(Severity::error, failure.what());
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
