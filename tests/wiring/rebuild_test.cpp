#include "catch.hpp"
#include "support/paths.hpp"
#include "wired_project.hpp"

namespace {

using Steps = std::set<std::string>;

constexpr const char* commands = R"(
add_executable(game main.cpp door.cpp other.cpp)
target_compile_options(game PRIVATE -g -Wall -Wextra -Wpedantic -Werror)
solstrip_target(game))";

void writeDrawnDoor(const WiredProject& project) {
    project.write("door.hpp", R"(#pragma once
#include <solstrip/annotations.hpp>
struct Door {
    SOL_ONLY(icons) int icon = 0;
    int angle = 0;
};
void draw(int angle);
)");
    project.write("door.cpp", R"(#include "door.hpp"
#include <cstdio>
void draw(int angle) { std::printf("draw %d\n", angle); }
)");
    project.write("other.cpp", "int other() { return 1; }\n");
    project.write("main.cpp", R"(#include "door.hpp"
#include <cstdio>
#ifndef LEVEL
#define LEVEL 0
#endif
int main() {
    const int angle = 45;
    draw(angle);
    std::printf("size %zu level %d\n", sizeof(Door), LEVEL);
}
)");
}

} // namespace

TEST_CASE("a wired build redoes what a change needs and nothing else") {
    const WiredProject project(commands, GENERATE("Ninja", "Unix Makefiles"));
    writeDrawnDoor(project);
    project.configure();
    const auto expect = [&](const Steps& steps, const std::string& output) {
        CHECK(project.build() == steps);
        CHECK(project.run("game") == output);
        CHECK(project.build().empty());
    };
    expect({"strip", "main.cpp", "door.cpp", "other.cpp"}, "draw 45\nsize 4 level 0\n");

    project.replace("other.cpp", "1", "2");
    expect({"strip", "other.cpp"}, "draw 45\nsize 4 level 0\n");

    project.replace("door.hpp", "int angle = 0", "int angle = 0, width = 0");
    expect({"strip", "main.cpp", "door.cpp"}, "draw 45\nsize 8 level 0\n");

    // A marker in one source changes the copy of another.
    project.replace("door.cpp", "void draw", "SOL_ONLY(gizmos) void draw");
    expect({"strip", "main.cpp", "door.cpp"}, "size 8 level 0\n");

    project.write("solstrip.toml", "[tags.editor]\nsymbols = [\"other\"]\n");
    expect({"strip", "other.cpp"}, "size 8 level 0\n");

    project.write("mine.toml", "strip = [\"gizmos\"]\n");
    project.configure("mine.toml");
    expect({"strip", "main.cpp", "door.cpp", "other.cpp"}, "size 12 level 0\n");

    project.write("mine.toml", "strip = [\"gizmos\"]\n[defines]\nLEVEL = 3\n");
    expect({"strip", "main.cpp", "door.cpp", "other.cpp"}, "size 12 level 3\n");

    support::fs::rename(project.source() / "door.hpp", project.source() / "gate.hpp");
    project.replace("main.cpp", "door.hpp", "gate.hpp");
    project.replace("door.cpp", "door.hpp", "gate.hpp");
    expect({"strip", "main.cpp", "door.cpp"}, "size 12 level 3\n");
}

TEST_CASE("the first build configures again only where the first configure said so") {
    const WiredProject project(
        "message(STATUS \"reading the game\")\nadd_executable(game main.cpp)\nsolstrip_target(game)",
        GENERATE("Ninja", "Unix Makefiles"));
    project.write("main.cpp", "int main() {}\n");
    const bool announced =
        project.tryConfigure({"-DSOLSTRIP_PROFILE=production"}).out.find("configures once more") != std::string::npos;
    const std::string first = support::succeeded(project.tryBuild(), "build").said();
    CHECK((first.find("reading the game") != std::string::npos) == announced);
    CHECK_THAT(first,
               !containsText("GLOB mismatch") && !containsText("configures once more") && !containsText("future"));
    CHECK_THAT(project.tryBuild().said(), !containsText("reading the game"));
}

TEST_CASE("wiring a folder that was built whole compiles everything again") {
    const WiredProject project(commands, "Unix Makefiles");
    writeDrawnDoor(project);
    project.replace("CMakeLists.txt", "solstrip_target(game)", "target_link_libraries(game Solstrip::annotations)");
    project.configure();
    project.build();
    CHECK(project.run("game") == "draw 45\nsize 8 level 0\n");

    project.replace("CMakeLists.txt", "target_link_libraries(game", "solstrip_target(game) # ");
    project.build();
    CHECK(project.run("game") == "draw 45\nsize 4 level 0\n");
}

TEST_CASE("debug info, messages and compile commands name the user's files") {
    const WiredProject project(commands);
    writeDrawnDoor(project);
    project.configure("production", {"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
    project.build();
    const std::string main = project.source() / "main.cpp";
    CHECK_THAT(support::readFile(project.binary() / "game"), !containsText("mirror/tree"));
    CHECK_THAT(support::mustRun({"objdump", "-dl", project.binary() / "game"}).out, containsText(main + ":8"));
    CHECK_THAT(support::readFile(project.binary() / "compile_commands.json"),
               containsText(main) && !containsText("mirror"));

    project.replace("main.cpp", "draw(angle);", "draw(angle < sizeof(Door) * other);");
    project.replace("main.cpp", "const int angle = 45;", "int angle = 45, other = 2;");
    const support::Outcome failed = project.tryBuild();
    CHECK(failed.status != 0);
    CHECK_THAT(failed.said(), containsText(main + ":8:16: error: comparison"));
}

TEST_CASE("a leak stops the build each time, and the commands read a wired folder's originals") {
    const WiredProject project(commands);
    writeDrawnDoor(project);
    project.replace("main.cpp", "draw(angle)", "draw(angle + Door().icon)");
    project.configure();
    CHECK_THAT(project.tryBuild().said(), containsText("[leak]"));
    CHECK(project.tryBuild().status != 0);
    CHECK_FALSE(support::fs::exists(project.binary() / "game"));

    const auto report = support::run({support::solstripBinary(), "analyze", project.source(), "-p", project.binary()});
    CHECK(report.status == 1);
    CHECK_THAT(report.out, containsText("main.cpp:8:"));
}
