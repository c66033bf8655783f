// solaris_add_archive(), on a program that is quick to build because it does not use the engine.
#include "catch.hpp"
#include "studio.hpp"
#include "support/paths.hpp"

using namespace support;

namespace {

/// viewer needs libphysics, whose source is left to the test, and about which `commands` may say more.
void writeViewer(const Studio& studio, const std::string& commands, const std::string& wiring = "") {
    studio.installSolaris();
    studio.writeProject(R"(find_package(Solaris REQUIRED)
add_library(physics SHARED physics.cpp)
add_executable(viewer main.cpp)
target_link_libraries(viewer PRIVATE physics)
solstrip_target(viewer )" +
                        wiring + R"()
install(TARGETS viewer DESTINATION bin COMPONENT viewer)
solaris_add_archive(viewer)
)" + commands);
    studio.write("my game/main.cpp", "#include <cstdio>\nint step();\nint main() { std::printf(\"%d\", step()); }\n");
}

} // namespace

TEST_CASE("an archive holds the shared libraries that are not the system's") {
    const Studio studio;
    writeViewer(studio, R"(add_library(noise SHARED noise.cpp)
target_link_libraries(physics PRIVATE noise "${CMAKE_SOURCE_DIR}/libvendor.so"))");
    studio.write("my game/vendor.cpp", "int vendor() { return 100; }\n");
    mustRun({compiler(), "-shared", "-fPIC", "-Wl,-soname,libvendor.so", "vendor.cpp", "-o", "libvendor.so"},
            studio / "my game");
    studio.write("my game/noise.cpp", "int noise() { return 20; }\n");
    studio.write("my game/physics.cpp", "int noise(), vendor();\nint step() { return vendor() + noise() + 3; }\n");
    studio.configure("production", {"-DCMAKE_BUILD_TYPE=Debug"});
    studio.ship("viewer");
    CHECK(mustRun({studio / "player/viewer/bin/viewer"}).out == "123");
    CHECK(snapshot(studio / "player/viewer/lib").size() == 3);
    CHECK(snapshot(studio / "symbols").size() == 4); // the archive, and all but libvendor's symbols
    for (const auto& [name, content] : snapshot(studio / "player")) {
        CAPTURE(name);
        CHECK(content.find(".debug_info") == std::string::npos);
    }
}

TEST_CASE("builds in different folders give the same archive and symbols") {
    const Studio studio;
    writeViewer(studio,
                "set_property(TARGET viewer PROPERTY UNITY_BUILD ON)\ntarget_include_directories(viewer PRIVATE .)",
                "REGISTRY Registry REGISTRY_HEADER registry.hpp");
    studio.write("my game/registry.hpp", R"(#pragma once
struct Registry { template <class> int behaviour(const char*, bool) { return 0; } };
)");
    studio.write("my game/main.cpp", studio.read("my game/main.cpp") + R"(#include <solstrip/annotations.hpp>
struct SOL_HOOKS Base { virtual void tick() {} };
struct Door : Base {};
)");
    studio.write("my game/physics.cpp", "int step() { return sizeof(__FILE__); }\n");
    const auto pack = [&](const fs::path& source, const fs::path& build) {
        studio.configure("production",
                         {"-S", source, "-B", build, "-DSOLSTRIP_REPRODUCIBLE=ON", "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
                          "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON"});
        mustRun({"cmake", "--build", build, "--target", "viewer-archive"}, studio.path());
        return snapshot(studio / build / "dist");
    };
    const auto first = pack("my game", "build");
    CHECK(first.size() == 3);
    fs::create_directory(studio / "other");
    fs::copy(studio / "my game", studio / "other/checkout");
    const bool same = pack("other/checkout", "other/checkout/out/release") == first;
    CHECK(same);
}

TEST_CASE("solaris_add_archive says what is missing") {
    const Studio studio;
    studio.installSolaris();
    const std::string program = "find_package(Solaris REQUIRED)\nadd_executable(viewer main.cpp)\n";
    studio.write("my game/main.cpp", "int main() {}\n");
    studio.writeProject(program + "solaris_add_archive(viewer)");
    CHECK_THAT(unwrapped(studio.tryConfigure("production").err), containsText("there is no game 'viewer'"));

    const std::string packed = program + "solstrip_target(viewer)\nsolaris_add_archive(viewer)\n";
    studio.writeProject(packed);
    studio.configure("production");
    CHECK_THAT(unwrapped(studio.tryBuild("viewer-archive").said()), containsText("does not install bin/viewer"));
    CHECK_FALSE(fs::exists(studio / "build/dist/viewer.tar.gz"));

    studio.writeProject(packed + "install(TARGETS viewer DESTINATION bin COMPONENT viewer)");
    CHECK_THAT(unwrapped(studio.tryBuild("viewer-archive").said()), containsText("viewer has no debug info"));
    CHECK(fs::exists(studio / "build/dist/viewer.tar.gz"));
}
