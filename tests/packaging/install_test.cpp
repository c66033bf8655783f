// The ways in which a project gets solstrip and the engine.
#include "catch.hpp"
#include "studio.hpp"
#include "support/paths.hpp"

using namespace support;

namespace {

/// With this build's compiler flags, ccache already holds solstrip's objects.
const Words cached = {"-DCMAKE_CXX_COMPILER_LAUNCHER=ccache", "-DSOLARIS_WARNINGS_AS_ERRORS=ON"};

fs::path fileIn(const fs::path& folder, std::string_view start, std::string_view end) {
    for (const auto& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (name.starts_with(start) && name.ends_with(end)) return entry;
    }
    throw std::runtime_error(folder.string() + " has no " + std::string(start) + "*" + std::string(end));
}

void pack(const Studio& studio, const std::string& generator) {
    mustRun({"cpack", "--config", buildRoot() / "CPackConfig.cmake", "-G", generator, "-B", studio.path()});
}

} // namespace

TEST_CASE("the .tar.gz holds both packages, and no sample game") {
    const Studio studio;
    pack(studio, "TGZ");
    fs::create_directory(studio.prefix());
    mustRun({"tar", "--strip-components=1", "-xzf", fileIn(studio.path(), "solaris-", ".tar.gz")}, studio.prefix());
    CHECK(studio.strips("find_package(Solaris 0.1 REQUIRED)\nfind_package(Solaris REQUIRED)"));
    CHECK(snapshot(studio.prefix() / "share/solaris/engine") == snapshot(sourceRoot() / "engine"));
    CHECK_FALSE(fs::exists(studio.prefix() / "bin/quarry"));
    CHECK(mustRun({studio.prefix() / "bin/solstrip", "--print-include-dir"}).out ==
          (studio.prefix() / "include\n").string());
    CHECK(run({"grep", "-rIlF", "-e", sourceRoot() / "", "-e", buildRoot() / "", studio.prefix()}).out.empty());
}

TEST_CASE("solstrip's .deb works alone, and only the engine's needs SDL") {
    INFO("This needs Debian's package dpkg-dev.");
    const Studio studio;
    pack(studio, "DEB");
    const fs::path tool = fileIn(studio.path(), "solstrip_", ".deb");
    const fs::path engine = fileIn(studio.path(), "solaris_", ".deb");
    CHECK_THAT(mustRun({"dpkg-deb", "--field", tool, "Depends"}).out,
               containsText("libclang-cpp22") && !containsText("sdl") && !containsText("imgui"));
    CHECK_THAT(mustRun({"dpkg-deb", "--field", engine, "Depends"}).out,
               containsText("solstrip (= ") && containsText("libsdl2-dev") && containsText("libimgui-dev"));

    mustRun({"dpkg-deb", "--extract", tool, studio / "root"});
    fs::rename(studio / "root/usr", studio.prefix());
    CHECK(studio.strips("find_package(Solstrip REQUIRED)"));

    // dpkg refuses a file that two packages hold.
    mustRun({"dpkg-deb", "--extract", engine, studio / "root"});
    for (const auto& file : snapshot(studio / "root/usr")) CHECK_FALSE(fs::exists(studio.prefix() / file.first));
}

TEST_CASE("solstrip builds and installs without the engine's libraries") {
    const Studio studio;
    mustRun({"cmake", "--preset", "solstrip", "-B", studio / "alone", "-DCMAKE_CXX_COMPILER=" + compiler(),
             "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON"},
            sourceRoot());
    mustRun({"cmake", "--build", studio / "alone"});
    mustRun({"cmake", "--install", studio / "alone", "--prefix", studio.prefix()});
    fs::remove_all(studio / "alone");
    CHECK(studio.strips("find_package(Solstrip REQUIRED)"));
    CHECK_FALSE(fs::exists(studio.prefix() / "share/solaris/engine"));
}

TEST_CASE("add_subdirectory builds solstrip, and nothing of the engine that is not used", "[.][matrix]") {
    const Studio studio;
    CHECK(studio.strips("add_subdirectory([[" + sourceRoot().string() + "]] solaris)", cached));
    CHECK(fs::exists(studio / "build/solaris/bin/solstrip"));
    CHECK(run({"find", studio / "build/solaris/engine", "-name", "*.o"}).said().empty());
}

TEST_CASE("a cross-compiling build that fetches Solaris names the installed tools") {
    const Studio studio;
    studio.installSolaris();
    const std::string fetch = studio.publishSolaris();
    studio.writeProject(fetch);
    const auto refusal = [&](const std::string& option) {
        return unwrapped(studio.tryConfigure("production", {option}).err);
    };
    const auto solstrip = studio.prefix() / "bin/solstrip";
    const auto solcook = studio.prefix() / "bin/solcook";

    CHECK_THAT(refusal("-DCMAKE_SYSTEM_NAME=Linux"),
               containsText("cannot make a solstrip that runs here. Set SOLSTRIP_EXECUTABLE"));
    CHECK_THAT(refusal("-DSOLSTRIP_EXECUTABLE=/lost/solstrip"),
               containsText("/lost/solstrip is not a solstrip of this release") &&
                   containsText("set SOLSTRIP_EXECUTABLE to another"));
    const auto older = studio.write("older", "#!/bin/sh\necho solstrip 0.0.1\n");
    fs::permissions(older, fs::perms::owner_all);
    CHECK_THAT(refusal("-DSOLSTRIP_EXECUTABLE=" + older.string()), containsText("gives 'solstrip 0.0.1'"));
    CHECK_THAT(refusal("-DSOLSTRIP_EXECUTABLE=" + solstrip.string()),
               containsText("cannot make a solcook that runs here. Set SOLCOOK_EXECUTABLE"));
    CHECK_THAT(refusal("-DSOLCOOK_EXECUTABLE=" + solstrip.string()), containsText("is not a solcook"));

    CHECK(studio.strips(fetch, {"-DSOLCOOK_EXECUTABLE=" + solcook.string()}));
    CHECK_FALSE(fs::exists(studio / "build/_deps/solaris-build/bin/solstrip"));
}

TEST_CASE("a toolchain that searches only its own root is given the package's folder") {
    const Studio studio;
    studio.installSolaris();
    CHECK(studio.strips("find_package(Solstrip REQUIRED)",
                        {"-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_FIND_ROOT_PATH=" + (studio / "sysroot").string(),
                         "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
                         "-DSolstrip_DIR=" + (studio.prefix() / "share/cmake/Solstrip").string()}));
}
