#include "catch.hpp"
#include "project/arguments.hpp"
#include "project/load.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

using namespace solstrip;
using Words = std::vector<std::string>;

namespace {

/// The cache folder, in which projects are configured aside, of all these tests.
const support::Scratch& cacheHome() {
    static const support::Scratch folder;
    ::setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
    return folder;
}

Project load(const fs::path& folder, const fs::path& build = {}, const Words& targets = {}) {
    cacheHome();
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
        {"directory": ".", "file": "../b.cpp", "command": "ccache g++ @flags.rsp @b.o.modmap -c ../b.cpp -o cl"},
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
        {R"([{"directory": ".", "file": "a.c", "command": "C:\\VC\\bin\\CL.EXE /c a.c"}])", "MSVC command lines"},
        {R"([{"directory": ".", "file": "a.c", "command": "ccache clang-cl-22 @lost.rsp a.c"}])", "'clang-cl-22'"},
        {R"([{"directory": ".", "file": "a.c", "command": "clang --driver-mode=cl a.c"}])", "MSVC command lines"},
        {R"([{"directory": ".", "file": "a.cppm", "command": "c++ -c a.cppm"}])", "a.cppm: C++20 modules are not"},
    }));
    const support::Scratch scratch;
    scratch.write("compile_commands.json", text);
    CHECK_THROWS_WITH(load(scratch.path()), containsText(message));
}

TEST_CASE("a folder without a project is refused") {
    const support::Scratch scratch;
    CHECK_THROWS_WITH(load(scratch.path()), containsText("has no CMakeLists.txt and no compile_commands.json"));
    CHECK_THROWS_WITH(load(scratch.path(), scratch / "build"), containsText("give -p a configured build folder"));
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
    CHECK(isWithin(project.build, configured ? scratch / "out/build/x" : cacheHome() / "solstrip/builds"));
    CHECK(outline(project) == Words{"core.cpp game tool", "game.cpp game", "parts.cpp game exports",
                                    "plugin.cpp game exports", "spare.cpp spare", "tool.cpp tool"});
    CHECK_THAT(project.sources.at(1).arguments, Catch::Matchers::VectorContains<std::string>("-DTITLE=\"two words\""));

    const Project tools = load(scratch / "tools");
    CHECK(outline(tools) == Words{"core.cpp tool", "tool.cpp tool"});
    CHECK(tools.root == scratch.path());
    CHECK(outline(load(scratch.path(), {}, {"core"})) == Words{"core.cpp core"});
    CHECK_THROWS_WITH(load(scratch.path(), {}, {"gaem"}), containsText("'gaem'; did you mean 'game'?"));
}
