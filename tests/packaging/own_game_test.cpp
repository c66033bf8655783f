// A game in a folder of its own, from its first build to a player's machine.
#include "catch.hpp"
#include "studio.hpp"
#include "support/paths.hpp"

using namespace support;

namespace {

constexpr const char* findSolaris = "find_package(Solaris REQUIRED)\n";

std::string turret(const std::string& reach) {
    return R"(#include <solaris/solaris.hpp>
#include <cstdlib>
struct Turret : solaris::GameBehaviour {
    SOL_PROPERTY float reach = 0;
    SOL_ONLY(gizmos) float gizmoRadius() const {
        return 4;
    }
    void onStart() override { reach = )" +
           reach + R"(; }
    void onUpdate(float) override {
        if (std::getenv("CRASH")) *target = 1;
    }
    void onCleanUp() override {}
    volatile int* target = nullptr;
};
)";
}

constexpr std::string_view ownMain = R"(#include <solaris/app.hpp>
#include <iostream>
struct Playing : solaris::GameState {
    explicit Playing(solaris::Game* game) : game(game) {}
    void start() override { std::cout << game->loading()->lastError() << game->world().objects().size() << " objects\n"; }
    solaris::Game* game;
};
int main(int argc, char** argv) {
    return solaris::runGame(argc, argv, [](solaris::Game& game, const std::string& map) {
        game.loading()->configure<Playing>({.map = map, .terrain = solaris::Terrain{.size = 16}}, &game);
        game.states().push(game.loading());
    });
}
)";

constexpr std::string_view map = "format = 1\n[[object]]\nid = 'a'\n[object.behaviours.Turret]\n";

void writeGame(const Studio& studio, const std::string& load) {
    studio.writeProject(load + "enable_testing()\nsolaris_add_game(caves main.cpp turret.cpp OWN_MAIN)\n"
                               "solaris_add_archive(caves)");
    studio.write("my game/turret.cpp", turret("4"));
    studio.write("my game/main.cpp", ownMain);
    studio.write("my game/maps/main.toml", map);
}

std::string play(const fs::path& program) {
    const std::string out = mustRun({program, "--headless", "--ticks", "5", "--mode", "play"}, "/").out;
    CHECK_THAT(out, Catch::StartsWith("1 objects\nstate "));
    return out;
}

std::string backtrace(const Studio& studio, const Words& options) {
    Words command = {"CRASH=1", "gdb", "-batch", "-nx", "-iex", "set debuginfod enabled off"};
    command.insert(command.end(), options.begin(), options.end());
    command.insert(command.end(), {"-ex", "run --headless --ticks 5", "-ex", "backtrace 1", "player/caves/bin/caves"});
    return run(command, studio.path()).said();
}

void checkShippedGame(const Studio& studio) {
    const std::string played = play(studio / "build/bin/caves");
    const std::string place = " at " + (studio / "my game/turret.cpp:10\n").string();
    studio.ship("caves");
    CHECK(play(studio / "player/caves/bin/caves") == played);
    CHECK_THAT(backtrace(studio, {}), containsText("SIGSEGV") && !containsText("Turret") && !containsText("turret"));
    CHECK_THAT(backtrace(studio, {"-ex", "symbol-file symbols/caves.debug"}),
               containsText("Turret::onUpdate") && containsText(place));
}

} // namespace

TEST_CASE("a game fails the production build for a leak, then for a bad map, and then ships") {
    const Studio studio;
    studio.installSolaris();
    writeGame(studio, findSolaris);
    studio.write("my game/turret.cpp", turret("gizmoRadius()"));
    studio.write("my game/maps/main.toml", std::string(map) + "raech = 1\n");
    // Line tables alone, which take much less time than all of -g.
    studio.configure("production", {"-DCMAKE_CXX_FLAGS=-g1"});

    const Outcome build = studio.tryBuild();
    CHECK(build.status != 0);
    CHECK_THAT(build.said(), containsText("turret.cpp:8:39: error: 'Turret::onStart' ships, but needs the result of "
                                          "'Turret::gizmoRadius' [leak]"));
    CHECK_THAT(build.said(), containsText("turret.cpp:5:5: note: 'Turret::gizmoRadius' is marked 'gizmos' here"));
    CHECK_FALSE(fs::exists(studio / "build/bin/caves"));

    studio.write("my game/turret.cpp", turret("4"));
    const Outcome cooking = studio.tryBuild();
    CHECK(cooking.status != 0);
    CHECK_THAT(cooking.said(), containsText("maps/main.toml:5: 'Turret' has no SOL_PROPERTY 'raech'; it has: reach"));

    studio.write("my game/maps/main.toml", map);
    studio.build();
    CHECK_THAT(studio.tryBuild().out, !containsText("Cooking") && !containsText("Building"));

    const Words checkHooks = {"ctest", "--test-dir", studio / "build", "--no-tests=error"};
    CHECK(run(checkHooks).status != 0);
    mustRun({studio.prefix() / "bin/solstrip", "check", "my game", "-p", "build", "--update"}, studio.path());
    mustRun(checkHooks);
    checkShippedGame(studio);
}

TEST_CASE("a game builds under each profile, from the package and from git", "[.][matrix]") {
    const bool fetched = GENERATE(false, true);
    CAPTURE(fetched);
    const Studio studio;
    if (!fetched) studio.installSolaris();
    writeGame(studio, fetched ? studio.publishSolaris() : findSolaris);
    // A fetched Solaris would build solstrip too, which takes minutes and has a test of its own.
    if (fetched) studio.configure("debug", {"-DSOLSTRIP_EXECUTABLE=" + solstripBinary()});
    const fs::path program = studio / "build/bin/caves";
    const auto buildAndPlay = [&](const std::string& profile, const Words& options) {
        studio.configure(profile, options);
        studio.build();
        const int editing = run({program, "--headless", "--ticks", "1", "--mode", "edit"}).status;
        CHECK(editing == (profile == "production" ? 2 : 0));
        return play(program);
    };
    const std::string played = buildAndPlay("debug", {});
    CHECK(buildAndPlay("editor", {}) == played);
    CHECK(buildAndPlay("production",
                       {"-DCMAKE_BUILD_TYPE=RelWithDebInfo", "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"}) == played);
    checkShippedGame(studio);
}
