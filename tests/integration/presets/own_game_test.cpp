#include "catch.hpp"
#include "support/command.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

namespace {

constexpr std::string_view buildFile = R"(cmake_minimum_required(VERSION 3.25)
project(Leaky CXX)
add_subdirectory("${SOLARIS}" solaris)
solaris_add_game(leaky main.cpp turret.cpp OWN_MAIN)
)";

constexpr std::string_view turret = R"(#include <solaris/solaris.hpp>
struct Turret : solaris::GameBehaviour {
    SOL_PROPERTY float reach = 0;
    SOL_ONLY(gizmos) float gizmoRadius() const { return 4; }
    void onStart() override { reach = gizmoRadius(); }
    void onCleanUp() override {}
};
)";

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

} // namespace

TEST_CASE("a game fails the production build for a leak, then for a bad map, and then ships") {
    const support::Scratch game;
    game.write("CMakeLists.txt", buildFile);
    game.write("turret.cpp", turret);
    game.write("main.cpp", ownMain);
    game.write("maps/main.toml", std::string(map) + "raech = 1\n");
    // With the presets' own compiler flags, ccache already holds solstrip's objects.
    support::mustRun({"cmake", "-S", ".", "-B", "build", "-DSOLARIS=" + support::sourceRoot().string(),
                      "-DSOLSTRIP_PROFILE=production", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
                      "-DSOLARIS_WARNINGS_AS_ERRORS=ON"},
                     game.path());

    const auto rebuild = [&] { return support::run({"cmake", "--build", "build", "--target", "leaky"}, game.path()); };
    const support::Outcome build = rebuild();
    CHECK(build.status != 0);
    CHECK_THAT(build.said(), containsText("turret.cpp:5:39: error: 'Turret::onStart' ships, but needs the result of "
                                          "'Turret::gizmoRadius' [leak]"));
    CHECK_THAT(build.said(), containsText("turret.cpp:4:5: note: 'Turret::gizmoRadius' is marked 'gizmos' here"));
    CHECK_FALSE(std::filesystem::exists(game / "build/bin/leaky"));

    std::string mended(turret);
    game.write("turret.cpp",
               mended.replace(mended.find("gizmoRadius();"), std::string_view("gizmoRadius()").size(), "4"));
    const support::Outcome cooking = rebuild();
    CHECK(cooking.status != 0);
    CHECK_THAT(cooking.said(), containsText("maps/main.toml:5: 'Turret' has no SOL_PROPERTY 'raech'; it has: reach"));

    game.write("maps/main.toml", map);
    REQUIRE(rebuild().status == 0);
    CHECK_THAT(support::mustRun({game / "build/bin/leaky", "--headless", "--ticks", "5"}).out,
               Catch::StartsWith("1 objects\nstate "));
    CHECK_THAT(rebuild().out, !containsText("Cooking") && !containsText("Building"));
}
