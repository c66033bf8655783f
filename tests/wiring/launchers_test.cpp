// Compiler launchers, which is how builds are cached and spread over machines.
#include "catch.hpp"
#include "door_game.hpp"
#include "support/paths.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace {

constexpr const char* plainGame = "add_executable(game main.cpp size.cpp)\nsolstrip_target(game)";

std::string freeLoopbackPort() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0);
    close(probe);
    return std::to_string(ntohs(address.sin_port));
}

} // namespace

TEST_CASE("the user's launcher runs on the mirror") {
    const WiredProject project(R"(
add_executable(game main.cpp size.cpp)
set_property(TARGET game PROPERTY CXX_COMPILER_LAUNCHER sh "${CMAKE_SOURCE_DIR}/launcher.sh" --)
solstrip_target(game))");
    writeGame(project);
    project.write("launcher.sh", "shift; echo \"launched $*\"; exec \"$@\"\n");
    project.configure();
    CHECK_THAT(project.tryBuild().out, containsText("launched ") && containsText("mirror/tree/my game/size.cpp"));
    CHECK(project.run("game") == "4 4 " + fileNames(project));
}

TEST_CASE("under ccache's base_dir, files are named as in an unstripped build") {
    const WiredProject project(R"(
add_executable(game main.cpp size.cpp)
set_property(TARGET game PROPERTY CXX_COMPILER_LAUNCHER
             env "CCACHE_DIR=${CMAKE_BINARY_DIR}/ccache" CCACHE_BASEDIR=/ ccache)
solstrip_target(game))");
    writeGame(project);
    project.configure();
    project.build();
    CHECK(project.run("game") == "4 4 ../my game/door.hpp ../my game/main.cpp");
}

TEST_CASE("ccache serves a second checkout, but not another profile") {
    const support::Scratch cache;
    const std::string folder = "CCACHE_DIR=" + cache.path().string();
    const auto buildAndRun = [&](const std::string& profile) {
        const WiredProject project(plainGame);
        writeGame(project);
        project.configure(profile, {"-DCMAKE_CXX_COMPILER_LAUNCHER=env;" + folder +
                                    ";CCACHE_BASEDIR=" + project.source().parent_path().string() + ";ccache"});
        project.build();
        return project.run("game");
    };
    const std::string first = buildAndRun("production");
    CHECK(first == "4 4 ../my game/door.hpp ../my game/main.cpp");
    CHECK(buildAndRun("production") == first);
    CHECK(buildAndRun("editor") == "8 8 ../my game/door.hpp ../my game/main.cpp");
    CHECK_THAT(support::mustRun({folder, "ccache", "--print-stats"}).out,
               containsText("\ndirect_cache_hit\t2\n") && containsText("\ncache_miss\t4\n"));
}

TEST_CASE("distcc compiles the mirror on a server") {
    const WiredProject project(plainGame);
    writeGame(project);
    project.configure("production", {"-DCMAKE_CXX_COMPILER_LAUNCHER=distcc"});

    // Started by root, the server becomes another user.
    const support::Scratch server;
    support::fs::permissions(server.path(), support::fs::perms::others_exec, support::fs::perm_options::add);
    server.write("build.sh", R"sh(
        command -v "$3" > compilers
        DISTCC_CMDLIST=$PWD/compilers distccd --daemon --no-detach --listen 127.0.0.1 --allow 127.0.0.1 --port "$1" \
            --jobs 2 --log-stderr --log-level info 2> log &
        trap "kill $!; wait" EXIT
        until grep -q 'listening on' log; do kill -0 $! || exit 1; sleep 0.1; done
        DISTCC_DIR=$PWD DISTCC_HOSTS=127.0.0.1:$1 DISTCC_FALLBACK=0 cmake --build "$2"
    )sh");
    const auto built =
        support::run({"sh", "build.sh", freeLoopbackPort(), project.binary(), support::compiler()}, server.path());
    INFO(built.said() << server.read("log"));
    REQUIRE(built.status == 0);
    CHECK_THAT(server.read("log"), containsText("COMPILE_OK") && containsText("mirror/tree/my game/size.cpp"));
    CHECK(project.run("game") == "4 4 " + fileNames(project));
}
