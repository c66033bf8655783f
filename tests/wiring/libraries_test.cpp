#include "catch.hpp"
#include "door_game.hpp"
#include "support/paths.hpp"

namespace {

/// A source with a function that gives the size of Door as that source sees it, times `factor`.
std::string measuring(const std::string& function, const std::string& factor = "1") {
    return "#include <door.hpp>\nextern \"C\" int " + function + "() { return sizeof(Door) * (" + factor + "); }\n";
}

void writeLibraries(const WiredProject& project) {
    project.write("libs/CMakeLists.txt", R"(
add_library(Local::thing INTERFACE IMPORTED)
target_compile_definitions(Local::thing INTERFACE FROM_IMPORTED=1)
add_compile_definitions(FROM_DIRECTORY=1)
string(APPEND CMAKE_CXX_FLAGS " -DFROM_FLAGS=1")

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE include)
target_link_libraries(headers INTERFACE Solstrip::annotations)
add_library(objects OBJECT objects.cpp)
target_link_libraries(objects PRIVATE headers)
add_library(shared SHARED shared.cpp)
target_link_libraries(shared PRIVATE headers)

add_custom_command(OUTPUT made.hpp DEPENDS made.in
                   COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/made.in made.hpp VERBATIM)
add_library(Debug STATIC static.cpp made.hpp $<TARGET_OBJECTS:objects>)
add_library(Game::static ALIAS Debug)
target_include_directories(Debug PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(Debug PUBLIC headers PRIVATE Local::thing "$<$<CONFIG:Debug>:shared;m>")
set_source_files_properties(static.cpp PROPERTIES COMPILE_DEFINITIONS FROM_SOURCE=1)
)");
    project.write("libs/include/door.hpp", R"(#pragma once
#include <solstrip/annotations.hpp>
struct Door { SOL_ONLY(icons) int icon; int angle; };
extern "C" int inStatic(), inObjects(), inShared();
)");
    project.write("libs/made.in", "#define FROM_GENERATED 1\n");
    project.write("libs/objects.cpp", measuring("inObjects"));
    project.write("libs/shared.cpp", measuring("inShared", "shared_EXPORTS"));
    project.write(
        "libs/static.cpp",
        "#include <made.hpp>\n#ifdef LATE\n#error a later definition of the top directory\n#endif\n" +
            measuring("inStatic", "FROM_IMPORTED * FROM_DIRECTORY * FROM_FLAGS * FROM_SOURCE * FROM_GENERATED"));
    project.write("main.cpp", R"(#include <door.hpp>
#include <cstdio>
int main() { std::printf("%zu %d %d %d", sizeof(Door), inStatic(), inObjects(), inShared()); }
)");
}

} // namespace

TEST_CASE("stripped programs link stripped copies, and others the originals") {
    const WiredProject project(R"(
add_subdirectory(libs)
add_compile_definitions(LATE)
foreach(program IN ITEMS game demo tool)
    add_executable(${program} main.cpp)
endforeach()
solstrip_target(game)
solstrip_target(demo)
foreach(program IN ITEMS game demo tool)
    target_link_libraries(${program} PRIVATE Game::static)
endforeach()
set_property(TARGET tool PROPERTY EXCLUDE_FROM_ALL ON))",
                               GENERATE("Ninja", "Unix Makefiles"));
    writeLibraries(project);
    project.configure("production", {"-DCMAKE_BUILD_TYPE=Debug"});
    project.build();
    CHECK(project.run("game") == "4 4 4 4");
    CHECK(project.run("demo") == "4 4 4 4");
    CHECK_FALSE(support::fs::exists(project.binary() / "libs/libDebug.a"));
    CHECK(project.build().empty());

    support::mustRun({"cmake", "--install", ".", "--prefix", "installed"}, project.binary());
    const support::fs::directory_iterator installed(project.binary() / "installed/lib");
    CHECK_THAT(installed->path(), containsText("libshared-stripped-"));

    project.build({"--target", "tool"});
    CHECK(project.run("tool") == "8 8 8 8");

    project.write("libs/made.in", "#define FROM_GENERATED 2\n");
    CHECK(project.build() == std::set<std::string>{"strip", "static.cpp"});
    CHECK(project.run("game") == "4 8 4 4");
}

TEST_CASE("programs with different configurations get different copies") {
    const WiredProject project(R"(
add_subdirectory(libs)
foreach(program IN ITEMS game demo)
    add_executable(${program} main.cpp)
    target_link_libraries(${program} PRIVATE Game::static)
endforeach()
solstrip_target(game)
solstrip_target(demo CONFIG demo.toml))",
                               "Ninja Multi-Config");
    writeLibraries(project);
    project.replace("libs/include/door.hpp", "int angle;", "int angle; int width;");
    project.write("demo.toml", "[tags.editor]\nsymbols = [\"Door::width\"]\n");
    project.configure();
    project.build({"--config", "Debug"});
    CHECK(project.run("Debug/game") == "8 8 8 8");
    CHECK(project.run("Debug/demo") == "4 4 4 4");
}

TEST_CASE("C sources, and sources that leave the build") {
    const WiredProject project(R"(
enable_language(C)
add_executable(game main.cpp count.c gizmos/arrowGONE.cpp gizmos/coneGONE.c)
target_compile_options(game PRIVATE -g3 -Wall -Wextra -Wpedantic -Werror)
solstrip_target(game))");
    project.write("solstrip.toml", "[tags.gizmos]\npaths = [\"gizmos/**\"]\n");
    project.write("gizmos/arrowGONE.hpp", "void drawArrow();\n");
    project.write("gizmos/arrowGONE.cpp", "#include <cstdio>\nvoid drawArrow() { std::puts(\"GONE\"); }\n");
    project.write("gizmos/coneGONE.c", "int coneGONE(void) { return 1; }\n");
    project.write("count.c", "int count(void) { return 3; }\n");
    project.write("main.cpp", R"(#include "gizmos/arrowGONE.hpp"
#include <cstdio>
extern "C" int count();
int main() { drawArrow(); std::printf("%d", count()); }
)");
    project.configure();
    project.build();
    CHECK(project.run("game") == "3");
    const bool named = support::readFile(project.binary() / "game").find("GONE") != std::string::npos;
    CHECK_FALSE(named);
}

TEST_CASE("a program outside the default build does not hold that build up") {
    const WiredProject project(R"(
add_executable(game main.cpp)
add_executable(experiment EXCLUDE_FROM_ALL broken.cpp)
solstrip_target(game)
solstrip_target(experiment))");
    project.write("main.cpp", "int main() {}\n");
    project.write("broken.cpp", "int main() { return missing; }\n");
    project.configure();
    CHECK(project.build() == std::set<std::string>{"strip", "main.cpp"});
    CHECK_THAT(project.tryBuild({"--target", "experiment"}).said(),
               containsText("broken.cpp:1:") && containsText("[parse]"));
}

TEST_CASE("the registration finds a behaviour in a header that no source includes") {
    const WiredProject project(R"(
add_library(creatures STATIC empty.cpp bat.hpp)
target_link_libraries(creatures PRIVATE Solstrip::annotations)
add_executable(game main.cpp)
target_include_directories(game PRIVATE .)
target_link_libraries(game PRIVATE creatures)
solstrip_target(game REGISTRY Registry REGISTRY_HEADER registry.hpp))");
    project.write("registry.hpp", R"(#pragma once
#include <solstrip/annotations.hpp>
struct SOL_HOOKS Behaviour { virtual void onStart() {} };
struct Registry;
)");
    project.write("bat.hpp", "#include \"registry.hpp\"\nstruct Bat : Behaviour { void onStart() override; };\n");
    project.write("empty.cpp", "");
    project.write("main.cpp", "int main() {}\n");
    project.configure();
    const auto report =
        support::mustRun({support::solstripBinary(), "analyze", "-p", project.binary()}, project.source());
    CHECK_THAT(report.out, containsText("Bat") && containsText("onStart"));
}

TEST_CASE("a library's system headers give no warnings in its stripped copy") {
    const WiredProject project(std::string("add_library(noise STATIC noise.cpp)\n"
                                           "target_include_directories(noise SYSTEM ") +
                               GENERATE("PRIVATE", "PUBLIC") + R"( vendor)
target_compile_options(noise PRIVATE -Wsign-compare -Werror)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE noise)
solstrip_target(game))");
    project.write("vendor/sloppy.hpp", "inline bool below(int a, unsigned b) { return a < b; }\n");
    project.write("noise.cpp", "#include <sloppy.hpp>\nbool noise() { return below(1, 2); }\n");
    project.write("main.cpp", "#include <cstdio>\nbool noise();\nint main() { std::printf(\"%d\", noise()); }\n");
    project.configure();
    project.build();
    CHECK(project.run("game") == "1");
}

TEST_CASE("one line gives the markers to a program's libraries, whole and stripped, and they can be exported") {
    const WiredProject project(R"(
add_library(headers INTERFACE)
add_library(size STATIC size.cpp)
add_executable(game main.cpp)
add_executable(tool main.cpp)
target_link_libraries(game PRIVATE size headers)
target_link_libraries(tool PRIVATE size)
export(TARGETS size headers FILE built.cmake)
install(TARGETS size headers EXPORT libraries)
install(EXPORT libraries DESTINATION cmake)
solstrip_target(game))",
                               "Ninja Multi-Config");
    writeGame(project);
    project.configure();
    for (const std::string configuration : {"Debug", "Release"}) {
        project.build({"--config", configuration});
        CHECK(project.run(configuration + "/game") == "4 4 " + fileNames(project));
        CHECK(project.run(configuration + "/tool") == "8 8 " + fileNames(project));
    }
    support::mustRun({"cmake", "--install", ".", "--prefix", "installed"}, project.binary());
    CHECK_THAT(support::readFile(project.binary() / "installed/cmake/libraries.cmake"), !containsText("solstrip"));
}

TEST_CASE("a library that only install() needs whole is built when it is installed") {
    const WiredProject project(R"(
add_library(size STATIC size.cpp)
add_library(private STATIC size.cpp)
install(TARGETS size DESTINATION lib)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE size private)
solstrip_target(game))",
                               GENERATE("Ninja", "Unix Makefiles"));
    writeGame(project);
    project.configure("production", {"-DCMAKE_INSTALL_PREFIX=" + (project.binary() / "installed").string()});
    project.build();
    CHECK_FALSE(support::fs::exists(project.binary() / "libsize.a"));
    project.build({"--target", "install"});
    CHECK(support::fs::exists(project.binary() / "installed/lib/libsize.a"));
    CHECK_FALSE(support::fs::exists(project.binary() / "libprivate.a"));
    CHECK(project.build().empty());
}

TEST_CASE("a generated source is stripped too") {
    const WiredProject project(R"(
add_custom_command(OUTPUT made.cpp DEPENDS size.cpp
                   COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/size.cpp made.cpp VERBATIM)
add_library(size OBJECT made.cpp)
target_include_directories(size PRIVATE .)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE size)
solstrip_target(game))",
                               GENERATE("Ninja", "Unix Makefiles"));
    writeGame(project);
    project.replace("size.cpp", "return", "SOL_EDITOR_BLOCK { return 0; } return");
    project.configure();
    project.build();
    CHECK(project.run("game") == "4 4 " + fileNames(project));
    CHECK(project.build().empty());
}
