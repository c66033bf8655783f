#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

#include <regex>

namespace {

using support::mustRun;
using support::Words;

void addEditorCode(const Game& game) {
    game.edit("src/door.cpp", "void game::", R"(#include <cstdio>
struct SOL_EDITOR_ONLY Inspector { virtual void show(); };
void Inspector::show() { std::puts("the inspector is open"); std::puts("said by both"); }
void greet() { std::puts("said by both"); }
void game::)");
}

Words concat(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

} // namespace

TEST_CASE("verify tells a whole binary from a stripped one, of every kind") {
    const Game game;
    addEditorCode(game);
    REQUIRE(game.solstrip({"strip", "--out", "mirror"}).status == 0);
    const Words whole = game.compile("build");
    const Words stripped = game.compile("mirror");
    const std::string cxx = support::compiler();
    for (const Words& link : {Words{cxx, "-o", "out"}, Words{cxx, "-s", "-o", "out"},
                              Words{cxx, "-shared", "-o", "out"}, Words{"ar", "rc", "out"}}) {
        CAPTURE(link);
        const bool hasSymbols = link[1] != "-s";
        mustRun(concat(link, whole), game / ".");
        const auto failed = game.solstrip({"verify", "out"});
        CHECK(failed.status == 1);
        CHECK_THAT(failed.out,
                   containsText(
                       "src/door.cpp:4:36: error: the string 'the inspector is open' of this stripped code is in out"));
        CHECK_THAT(failed.out, containsText("the type name 'Inspector'") && !containsText("said by both"));
        CHECK_THAT(failed.out, containsText(hasSymbols ? "the symbol 'game::Door::gizmoCount() const'"
                                                       : "its symbols were removed"));

        std::filesystem::remove(game / "out");
        mustRun(concat(link, stripped), game / ".");
        const auto passed = game.solstrip({"verify", "out"});
        CHECK(passed.status == 0);
        CHECK_THAT(passed.out, containsText("out: no trace of stripped code"));
        std::filesystem::remove(game / "out");
    }
}

TEST_CASE("verify does not blame a kept string that takes a stripped one's __COUNTER__") {
    const Game game;
    game.edit("src/door.cpp", "void game::", R"(#include <cstdio>
#define QUOTED(number) #number
#define ZONE(number) "profiler zone " QUOTED(number)
SOL_EDITOR_ONLY void inspect() { std::puts(ZONE(__COUNTER__)); }
void play() { std::puts(ZONE(__COUNTER__)); }
void game::)");
    game.buildBoth("whole", "stripped");
    CHECK_THAT(game.read("stripped"), containsText("profiler zone 0"));
    CHECK(game.solstrip({"verify", "stripped"}).status == 0);
}

TEST_CASE("verify does not pass for want of input") {
    const Game game;
    const std::string object = game.compile("build").front();
    const auto refusal = [&](const Words& arguments) {
        const auto done = game.solstrip(concat({"verify"}, arguments));
        CHECK(done.status == 2);
        return done.err;
    };
    CHECK_THAT(refusal({object, "--profile", "editor"}), containsText("strips nothing"));
    CHECK_THAT(refusal({"src/main.cpp"}), containsText("src/main.cpp: it is in no format that verify reads"));
    CHECK_THAT(refusal({"missing"}), containsText("missing: No such file"));
    game.write("cut.o", support::readFile(object).substr(0, 200));
    CHECK_THAT(refusal({"cut.o"}), containsText("cut.o: "));
}

TEST_CASE("objects of different profiles do not link") {
    const Game game;
    const std::string flag = GENERATE("-O0", "-flto");
    game.write("build/compile_commands.json",
               std::regex_replace(game.read("build/compile_commands.json"), std::regex("-O0"), flag));
    REQUIRE(game.solstrip({"strip", "--out", "shipped"}).status == 0);
    REQUIRE(game.solstrip({"strip", "--out", "edited", "--profile", "editor"}).status == 0);
    const Words shipped = game.compile("shipped");
    const Words link{support::compiler(), flag, "-Wl,--gc-sections", "-o", game / "out", shipped.back()};
    CHECK(support::run(concat(link, {shipped.front()})).status == 0);
    const auto mixed = support::run(concat(link, {game.compile("edited").front()}));
    CHECK(mixed.status != 0);
    CHECK_THAT(mixed.err, containsText("solstrip_objects_of_different_profiles_do_not_link"));
}
