// Precompiled headers, unity builds and library headers: the routes by which a compiler might read an original.
#include "catch.hpp"
#include "door_game.hpp"

TEST_CASE("a precompiled header is built from the mirror, and used") {
    const WiredProject project(R"(
add_library(size STATIC size.cpp)
target_link_libraries(size PUBLIC Solstrip::annotations)
target_precompile_headers(size PUBLIC door.hpp)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE size)
target_compile_options(game PRIVATE -Werror)
solstrip_target(game))",
                               GENERATE("Ninja", "Unix Makefiles"));
    writeGame(project);
    // Reading the header's text, and not the precompiled one, would meet this.
    project.replace("door.hpp", "struct", "#pragma message \"door.hpp is read\"\nstruct");
    project.replace("CMakeLists.txt", "-Werror", "-Werror=invalid-pch");
    project.configure();
    project.build();
    CHECK(project.run("game") == "4 4 " + fileNames(project));
    CHECK(project.build().empty());

    project.replace("main.cpp", "int main", "int  main");
    CHECK_THAT(project.tryBuild().said(), containsText("main.cpp.o") && !containsText("door.hpp is read"));

    project.replace("door.hpp", "int angle;", "int angle, width;");
    project.build();
    CHECK(project.run("game") == "8 8 " + fileNames(project));
}

TEST_CASE("a precompiled header of an unstripped target is not used") {
    const WiredProject project(R"(
add_executable(tool main.cpp size.cpp)
target_link_libraries(tool PRIVATE Solstrip::annotations)
target_precompile_headers(tool PRIVATE door.hpp)
add_executable(game main.cpp size.cpp)
target_precompile_headers(game REUSE_FROM tool)
solstrip_target(game))");
    writeGame(project);
    project.configure();
    project.build();
    CHECK(project.run("tool") == "8 8 " + fileNames(project));
    CHECK(project.run("game") == "4 4 " + fileNames(project));
}

TEST_CASE("a unity build reads the mirror") {
    const WiredProject project("add_executable(game main.cpp size.cpp)\nsolstrip_target(game)");
    writeGame(project);
    project.configure("production", {"-DCMAKE_UNITY_BUILD=ON"});
    CHECK(project.build() == std::set<std::string>{"strip", "unity_0_cxx.cxx"});
    CHECK(project.run("game") == "4 4 " + fileNames(project));

    project.replace("size.cpp", "sizeof(Door)", "2 * sizeof(Door)");
    project.build();
    CHECK(project.run("game") == "4 8 " + fileNames(project));
    CHECK(project.build().empty());
}

TEST_CASE("an edit compiles only the unity files that it reaches") {
    const WiredProject project("add_executable(game main.cpp a.cpp size.cpp b.cpp)\nsolstrip_target(game)",
                               GENERATE("Ninja", "Unix Makefiles"));
    writeGame(project);
    project.write("a.cpp", "int a = 1;\n");
    project.write("b.cpp", "int b = 1;\n");
    project.configure("production", {"-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=2"});
    project.build();
    project.replace("b.cpp", "1", "2");
    CHECK(project.build() == std::set<std::string>{"strip", "unity_1_cxx.cxx"});
    project.replace("door.hpp", "SOL_ONLY(icons)", "");
    project.build();
    CHECK(project.run("game") == "8 8 " + fileNames(project));
    CHECK(project.build().empty());
}

TEST_CASE("a compile that reads an edited original fails, and names it") {
    const WiredProject project(R"(
add_executable(game main.cpp)
target_include_directories(game PRIVATE ../library)
solstrip_target(game))");
    const std::string header = project.source() / "door.hpp";
    project.write("../library/library.hpp", "#include \"" + header + "\"\n");
    project.write("solstrip.toml", "[tags.icons]\nsymbols = [\"Door::icon\"]\n");
    project.write("door.hpp", "struct Door { int icon; int angle; };\n");
    project.write("main.cpp", "#include <library.hpp>\nint main() { return sizeof(Door); }\n");
    project.configure();
    CHECK_THAT(project.tryBuild().said(), containsText("read " + header + " itself, not its stripped copy"));
    CHECK(project.tryBuild().status != 0);
}
