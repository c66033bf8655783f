#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

#include <llvm/ADT/StringExtras.h>

namespace {

void checkRejected(const support::Outcome& done, const std::string& culprit) {
    CHECK(done.status == 2);
    CHECK(done.out.empty());
    CHECK_THAT(done.err, containsText(culprit));
}

} // namespace

TEST_CASE("a wrong command line exits 2 and names the mistake") {
    const auto [line, culprit] = GENERATE(table<std::string, std::string>({
        {"analyse", "solstrip: error: unknown command 'analyse'; did you mean 'analyze'?\n"},
        {"analyze --fast", "solstrip: error: unknown option '--fast'; see 'solstrip analyze --help'\n"},
        {"analyze --fromat json", "unknown option '--fromat'; did you mean '--format'?"},
        {"strip --ouut=mirror", "unknown option '--ouut'; did you mean '--out'?"},
        {"analyze --update", "'--update' is an option that follows a command such as 'check'"},
        {"analyze --format yaml", "--format yaml: the formats of 'analyze' are text, json, sarif, html"},
        {"check --format serif", "did you mean 'sarif'?"},
        {"why Door --format html", "the formats of 'why' are text, json\n"},
        {"strip --diff --format sarif", "--diff prints the edits as text"},
        {"analyze --format html --before a", "--before requires --after"},
        {"analyze --before a --after b", "add --format html"},
        {"analyze -j 0", "-j"},
        {"analyze nowhere", "nowhere"},
        {"analyze --profile prodcution", "prodcution"},
        {"analyze --config missing.toml", "missing.toml"},
        {"strip", "--out"},
    }));
    CAPTURE(line);
    checkRejected(Game().solstrip(support::splitCommand(line)), culprit);
}

TEST_CASE("a wrong input file exits 2 and names the place") {
    const auto [file, text, culprit] = GENERATE(table<std::string, std::string, std::string>({
        {"solstrip.toml", "\nkept = []\n", "error: solstrip.toml:2:"},
        {"hooks.lock", "# hooks.lock format 1 profile production\n<<<<<<< HEAD\n", "hooks.lock:2:"},
        {"hooks.lock", "# hooks.lock format 1 profile gone.toml\n", "hooks.lock:1: unknown profile 'gone.toml'"},
        {"build/compile_commands.json", "[{", "compile_commands.json"},
        {"build/compile_commands.json", "[]", "build"},
    }));
    CAPTURE(text);
    const Game game;
    game.write(file, text);
    checkRejected(game.solstrip({"check"}), culprit);
}

TEST_CASE("solstrip alone prints its usage and exits 2") {
    checkRejected(support::run({support::solstripBinary()}), "analyze");
}

TEST_CASE("every example in the help works") {
    const Game game;
    game.buildBoth("editor/game", "production/game");
    game.write("server.toml", "extends = 'production'");
    std::filesystem::create_directory_symlink(".", game / "game");
    const auto solstrip = [&](const std::string& arguments) {
        return support::run({"sh", "-c", "\"$0\" " + arguments, support::solstripBinary()}, game / ".");
    };
    for (const std::string command : {"", "init", "analyze", "strip", "check", "verify", "why"}) {
        const std::string help = solstrip(command + " --help").out;
        const llvm::StringRef examples = llvm::StringRef(help).split("Examples:\n").second.split("\n\n").first.rtrim();
        for (const llvm::StringRef line : llvm::split(examples, '\n')) {
            CAPTURE(command, line.str());
            const llvm::StringRef arguments = line.split("solstrip ").second.split("  ").first;
            std::filesystem::remove(game / "solstrip.toml");
            const auto done = solstrip(arguments.str());
            CHECK(done.err.empty());
            CHECK(done.status == 0);
        }
    }
}

TEST_CASE("colour follows the terminal and NO_COLOR") {
    const Game game;
    game.addLeak();
    const std::string arguments = GENERATE("analyze", "analyse");
    const auto onTerminal = [&](const std::string& terminal, const std::string& noColour) {
        const std::string command = support::joinCommand({support::solstripBinary(), arguments});
        return support::run({"TERM=" + terminal, "NO_COLOR=" + noColour, "script", "-qc", command, "/dev/null"},
                            game / ".")
            .out;
    };
    const auto isPlain = [](const std::string& text) {
        return text.find("error: ") != std::string::npos && text.find("\x1b[31m") == std::string::npos;
    };
    CHECK_THAT(onTerminal("xterm", ""), containsText("\x1b[31merror:\x1b[0m "));
    CHECK(isPlain(onTerminal("xterm", "1")));
    CHECK(isPlain(onTerminal("dumb", "")));
    CHECK(isPlain(support::run({"TERM=xterm", "NO_COLOR=", support::solstripBinary(), arguments}, game / ".").said()));
}

TEST_CASE("a report that cannot be written is an error") {
    const std::string command = support::joinCommand({support::solstripBinary(), "analyze"}) + " > /dev/full";
    checkRejected(support::run({"sh", "-c", command}, Game() / "."), "cannot write the report");
}
