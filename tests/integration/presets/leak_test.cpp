#include "catch.hpp"
#include "support/command.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

namespace {

constexpr std::string_view buildFile = R"(cmake_minimum_required(VERSION 3.25)
project(Leaky CXX)
add_subdirectory("${SOLARIS}" solaris)
solaris_add_game(leaky turret.cpp)
)";

constexpr std::string_view turret = R"(#include <solaris/solaris.hpp>
struct Turret : solaris::GameBehaviour {
    SOL_PROPERTY float reach = 0;
    SOL_ONLY(gizmos) float gizmoRadius() const { return 4; }
    void onStart() override { reach = gizmoRadius(); }
    void onCleanUp() override {}
};
)";

} // namespace

TEST_CASE("a game whose logic uses a gizmo's result fails the production build") {
    const support::Scratch game;
    game.write("CMakeLists.txt", buildFile);
    game.write("turret.cpp", turret);
    game.write("maps/main.toml", "");
    // With the presets' own compiler flags, ccache already holds solstrip's objects.
    support::mustRun({"cmake", "-S", ".", "-B", "build", "-DSOLARIS=" + support::sourceRoot().string(),
                      "-DSOLSTRIP_PROFILE=production", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
                      "-DSOLARIS_WARNINGS_AS_ERRORS=ON"},
                     game.path());

    const support::Outcome build = support::run({"cmake", "--build", "build", "--target", "leaky"}, game.path());
    CHECK(build.status != 0);
    CHECK_THAT(build.said(), containsText("turret.cpp:5:39: error: 'Turret::onStart' ships, but needs the result of "
                                          "'Turret::gizmoRadius' [leak]"));
    CHECK_THAT(build.said(), containsText("turret.cpp:4:5: note: 'Turret::gizmoRadius' is marked 'gizmos' here"));
    CHECK_FALSE(std::filesystem::exists(game / "build/bin/leaky"));
}
