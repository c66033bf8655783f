#include "catch.hpp"
#include "project/arguments.hpp"
#include "project/load.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

using namespace solstrip;
using Catch::Contains;
using Words = std::vector<std::string>;

namespace {

Project load(const fs::path& folder, const fs::path& build = {}, const Words& targets = {}) {
    return loadProject({.folder = folder, .build = build, .targets = targets});
}

/// A line for each source: its name, its programs, and `exports` if it does.
Words outline(const Project& project) {
    Words lines;
    for (const Source& source : project.sources) {
        std::string line = source.file.filename();
        for (const std::size_t program : source.programs) line += " " + project.programs.at(program).name;
        lines.push_back(source.exports ? line + " exports" : line);
    }
    return lines;
}

} // namespace

TEST_CASE("a compilation database gives each C and C++ compilation once") {
    const support::Scratch scratch;
    scratch.write("game/build/flags.rsp", "-I'my include' -DA");
    scratch.write("game/build/compile_commands.json", "\xEF\xBB\xBF"
                                                      R"([
        {"directory": ".", "file": "../b.cpp", "command": "ccache g++ @flags.rsp -c ../b.cpp -o 1.o"},
        {"directory": ".", "file": "../b.cpp", "command": "ccache g++ @flags.rsp -c ../b.cpp -o 2.o"},
        {"directory": ".", "file": "../../lib/a.c", "arguments": ["cc", "../../lib/a.c", "-c"]},
        {"directory": ".", "file": "../start.S", "command": "cc -c ../start.S"}])");
    const Project project = load(scratch / "game");
    REQUIRE(outline(project) == Words{"b.cpp game", "a.c game"});
    CHECK(project.sources[0].launcher == Words{"ccache"});
    CHECK(project.sources[0].arguments == splitWords("g++ -I'my include' -DA -c ../b.cpp -o 1.o"));
    CHECK(project.sources[1].launcher.empty());
    CHECK(project.folders == std::vector{scratch / "game", scratch / "lib"});
    CHECK_FALSE(project.owns(scratch / "games/a.hpp"));
    CHECK_FALSE(project.linksKnown);
}

TEST_CASE("a compilation database that cannot be used is refused with the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"[{", "compile_commands.json: [json.exception.parse_error"},
        {R"([{"file": "a.c"}])", "key 'directory' not found"},
        {"[]", "compiles no C or C++ source"},
        {R"([{"directory": ".", "file": "a.c", "command": ""}])", "a.c is empty"},
        {R"([{"directory": ".", "file": "a.c", "command": "cc @lost.rsp a.c"}])", "lost.rsp does not exist"},
        {R"([{"directory": ".", "file": "a.c", "command": "cl.exe /c a.c"}])", "MSVC command lines are not supported"},
    }));
    const support::Scratch scratch;
    scratch.write("compile_commands.json", text);
    CHECK_THROWS_WITH(load(scratch.path()), Contains(message));
}

TEST_CASE("a folder without a project is refused") {
    const support::Scratch scratch;
    CHECK_THROWS_WITH(load(scratch.path()), Contains("has no CMakeLists.txt and no compile_commands.json"));
    CHECK_THROWS_WITH(load(scratch.path(), scratch / "build"), Contains("give -p a configured build folder"));
    scratch.write("CMakeLists.txt", "project(Broken NONE)\nmessage(FATAL_ERROR \"needs a wand\")");
    CHECK_THROWS_WITH(load(scratch.path()), Contains("CMake could not configure") && Contains("needs a wand"));
}

TEST_CASE("the File API gives programs with what they link") {
    const support::Scratch scratch;
    scratch.write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(Game CXX)
add_library(core STATIC core.cpp)
add_library(parts OBJECT parts.cpp)
add_library(plugin SHARED plugin.cpp $<TARGET_OBJECTS:parts>)
add_library(spare STATIC spare.cpp)
add_executable(game game.cpp)
target_link_libraries(game core plugin)
target_compile_definitions(game PRIVATE "TITLE=\"two words\"")
add_dependencies(game spare)
add_subdirectory(tools))");
    scratch.write("tools/CMakeLists.txt", "add_executable(tool tool.cpp)\ntarget_link_libraries(tool core)");
    for (const char* name : {"core.cpp", "parts.cpp", "plugin.cpp", "spare.cpp", "game.cpp", "tools/tool.cpp"}) {
        scratch.write(name, "");
    }
    const bool configured = GENERATE(true, false);
    if (configured) support::mustRun({"cmake", "-S", ".", "-B", "out/build/x"}, scratch.path());

    const Project project = load(scratch.path());
    CHECK(project.build == scratch / (configured ? "out/build/x" : "build/solstrip"));
    CHECK(outline(project) == Words{"core.cpp game tool", "game.cpp game", "parts.cpp game exports",
                                    "plugin.cpp game exports", "spare.cpp spare", "tool.cpp tool"});
    CHECK_THAT(project.sources.at(1).arguments, Catch::VectorContains<std::string>("-DTITLE=\"two words\""));

    const Project tools = load(scratch / "tools");
    CHECK(outline(tools) == Words{"core.cpp tool", "tool.cpp tool"});
    CHECK(tools.root == scratch.path());
    CHECK(outline(load(scratch.path(), {}, {"core"})) == Words{"core.cpp core"});
    CHECK_THROWS_WITH(load(scratch.path(), {}, {"gaem"}), Contains("'gaem'; did you mean 'game'?"));
}
