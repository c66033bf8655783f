// What `cmake --workflow --preset production` has left in build/production/dist.
#include "catch.hpp"
#include "studio.hpp"
#include "support/paths.hpp"

using namespace support;

namespace {

fs::path production() {
    return sourceRoot() / "build/production";
}

} // namespace

TEST_CASE("quarry's archive replays in another folder", "[.][presets]") {
    const Scratch player;
    mustRun({"tar", "-xzf", production() / "dist/quarry.tar.gz"}, player.path());
    const fs::path recording = sourceRoot() / "samples/quarry/recordings/first_dig.replay";
    const auto replay = [&](const fs::path& prefix) {
        return mustRun({prefix / "bin/quarry", "--headless", "--replay", recording}, "/").out;
    };
    CHECK(replay(player / "quarry") == replay(production()));
    CHECK_FALSE(fs::exists(player / "quarry/share/quarry/maps"));
    CHECK(run({"grep", "-rlF", "-e", sourceRoot() / "", "-e", ".debug_info", player.path()}).out.empty());
}
