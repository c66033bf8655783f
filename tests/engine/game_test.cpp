#include "catch.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

#include <string_view>

using Catch::Contains;
using Catch::EndsWith;
using support::Outcome;

namespace {

constexpr std::string_view profile = PROFILE_NAME;

Outcome headless(const std::string& program, support::Words arguments) {
    arguments.insert(arguments.begin(), {program, "--headless"});
    const support::Scratch anywhere;
    return support::run(arguments, anywhere.path());
}

Outcome quarry(support::Words arguments) {
    return headless(QUARRY_PROGRAM, std::move(arguments));
}

std::string stateOf(const Outcome& outcome) {
    REQUIRE(outcome.status == 0);
    REQUIRE(outcome.err.empty());
    return outcome.out.substr(outcome.out.rfind("state "));
}

} // namespace

// Every profile is held to the same recorded runs. When a sample's play changes, record them again.
TEST_CASE("the samples end in the same state in every profile") {
    CHECK(stateOf(quarry({"--ticks", "2000", "--mode", "play"})) == "state f34598b6f606469a\n");
    CHECK(stateOf(headless(MINIMAL_PROGRAM, {"--ticks", "50", "--mode", "play"})) == "state d4773602bc3e87dd\n");
}

TEST_CASE("another seed gives another state") {
    const std::string program = GENERATE(as<std::string>(), MINIMAL_PROGRAM, QUARRY_PROGRAM);
    CHECK(stateOf(headless(program, {"--ticks", "100", "--mode", "play", "--seed", "1"})) !=
          stateOf(headless(program, {"--ticks", "100", "--mode", "play", "--seed", "2"})));
}

TEST_CASE("a wrong command line exits 2 and says why") {
    const auto [option, value, message] = GENERATE(table<std::string, std::string, std::string>({
        {"--ticks", "-1", "--ticks: '-1' is not a whole number from 0 to 18446744073709551615"},
        {"--seed", "1.5", "--seed: '1.5' is not a whole number from 0 to 18446744073709551615"},
        {"--mode", "fly", "--mode: there is no mode 'fly'; use play, edit or debug"},
    }));
    const Outcome outcome = quarry({option, value});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains(message));
}

TEST_CASE("a missing map exits 1 and lists the others") {
    const Outcome outcome = quarry({"--map", "moon"});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err,
               Contains("error: there is no map 'moon' in ") && EndsWith("; the maps there are: deep, main\n"));
}

TEST_CASE("each profile starts in its own mode and production has no other") {
    if (profile != "production") {
        const Outcome outcome = quarry({"--ticks", "0", "--command", "/mode"});
        CHECK_THAT(outcome.out, Contains(profile == "debug" ? "mode debug\n" : "mode edit\n"));
        // Edit has nothing to tick, so it ends by itself.
        CHECK_THAT(quarry({"--mode", "edit", "--command", "/icons"}).out, containsText("group of"));
        return;
    }
    for (const std::string mode : {"edit", "debug"}) {
        const Outcome outcome = quarry({"--ticks", "1", "--mode", mode});
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Contains("this is a production build, which has no " + mode + " mode"));
    }
    CHECK(quarry({"--ticks", "1", "--command", "/mode edit"}).status == 2);
}

TEST_CASE("only production has no trace of the editor") {
    const std::string word = GENERATE(as<std::string>(), "gizmo", "introspect", "icon");
    const Outcome search = support::run({"grep", "--quiet", "--ignore-case", word, QUARRY_PROGRAM});
    CHECK(search.status == (profile == "production" ? 1 : 0));
}

TEST_CASE("a run replays to the state that it recorded") {
    const support::Scratch folder;
    const std::string file = folder / "run.replay";
    const std::string state = stateOf(quarry({"--ticks", "300", "--seed", "9", "--record", file}));
    const Outcome replayed = quarry({"--replay", file});
    CHECK(stateOf(replayed) == state);
    CHECK_THAT(replayed.out, Contains("\n300 ticks are as recorded\n"));
    CHECK(quarry({"--replay", file, "--seed", "2"}).status == 2);
    CHECK(quarry({"--record", file, "--mode", "edit"}).status == 2);

    const Outcome other = headless(MINIMAL_PROGRAM, {"--replay", file});
    CHECK(other.status == 1);
    CHECK_THAT(other.err, Contains("error: the replay differs at tick 0: object 0 is "));

    folder.write("run.replay", folder.read("run.replay").substr(0, 1000));
    const Outcome cut = quarry({"--replay", file});
    CHECK(cut.status == 1);
    CHECK(cut.err == "error: " + file + ": the recording is damaged: it is cut short; make one with --record\n");
}

TEST_CASE("only production has no TOML parser") {
    const Outcome search = support::run({"grep", "--quiet", "-e", "libtomlplusplus", "-e", "_ZN4toml", QUARRY_PROGRAM});
    CHECK(search.status == (profile == "production" ? 1 : 0));
}
