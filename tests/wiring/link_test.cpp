#include "catch.hpp"
#include "support/paths.hpp"
#include "wired_project.hpp"

namespace {

using support::mustRun;

/// Builds prebuilt/libextra.a behind CMake's back.
void prebuild(const WiredProject& project, const std::string& source) {
    project.write("../prebuilt/extra.cpp", source);
    const auto folder = project.source() / "../prebuilt";
    mustRun({support::compiler(), "-c", "extra.cpp"}, folder);
    mustRun({"ar", "rc", "libextra.a", "extra.o"}, folder);
}

constexpr const char* game = R"(#include <solstrip/annotations.hpp>
#include <cstdio>
SOL_ONLY(gizmos) void drawBounds() { std::puts("drawing the bounds"); }
void extra();
int main() { drawBounds(); extra(); }
)";

constexpr const char* sameString = "#include <cstdio>\nvoid extra() { std::puts(\"drawing the bounds\"); }\n";

} // namespace

TEST_CASE("a link that brings stripped code back fails, and leaves no program") {
    const WiredProject project(R"(
add_executable(game main.cpp)
target_link_options(game PRIVATE "-Wl,${CMAKE_SOURCE_DIR}/../prebuilt/extra.o")
solstrip_target(game))",
                               GENERATE("Ninja", "Unix Makefiles"));
    project.write("main.cpp", game);
    prebuild(project, "void drawBounds() {}\nvoid extra() {}\n");
    project.configure();
    CHECK_THAT(project.tryBuild().said(),
               containsText("main.cpp:3:23: error: the symbol 'drawBounds()' of this stripped code is in game"));
    CHECK_FALSE(std::filesystem::exists(project.binary() / "game"));
    CHECK(project.tryBuild().status != 0);
}

TEST_CASE("a string that a linked library has too is not blamed") {
    const std::string library = GENERATE("extra", "\"${CMAKE_SOURCE_DIR}/../prebuilt/libextra.a\"");
    const WiredProject project("add_executable(game main.cpp)\ntarget_link_directories(game PRIVATE ../prebuilt)\n"
                               "target_link_libraries(game PRIVATE " +
                               library + ")\nsolstrip_target(game)");
    project.write("main.cpp", game);
    prebuild(project, sameString);
    project.configure();
    project.build();
    CHECK(project.run("game") == "drawing the bounds\n");
}

TEST_CASE("a library that was built with a class whole is not given the stripped class") {
    const WiredProject project("add_executable(game main.cpp)\nsolstrip_target(game)");
    project.write("main.cpp", R"(#include <solstrip/annotations.hpp>
struct Door { SOL_ONLY(icons) int icon; int angle; };
void swing(Door& door);
int main() { Door door{}; swing(door); }
)");
    project.configure();
    CHECK_THAT(project.tryBuild().said(),
               containsText("main.cpp:4:27: error: 'swing' is defined in no source that is stripped"));
}
