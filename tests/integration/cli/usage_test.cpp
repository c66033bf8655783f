#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

namespace {

void checkRejected(const support::Outcome& done, const std::string& culprit) {
    CHECK(done.status == 2);
    CHECK(done.out.empty());
    CHECK_THAT(done.err, containsText(culprit));
}

} // namespace

TEST_CASE("a wrong command line exits 2 and names the mistake") {
    const auto [line, culprit] = GENERATE(table<std::string, std::string>({
        {"analyse", "analyse"},
        {"analyze --fast", "--fast"},
        {"analyze --format yaml", "yaml"},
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
        {"solstrip.toml", "\nkept = []\n", "solstrip.toml:2:"},
        {"hooks.lock", "# hooks.lock format 1 profile production\n<<<<<<< HEAD\n", "hooks.lock:2:"},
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
