// What users have stored must open in every later version. Never change the files in tests/formats: add a folder beside
// them.

#include "catch.hpp"
#include "folder_fixture.hpp"
#include "support/paths.hpp"

#include <solaris/game.hpp>

using namespace solaris;

namespace test {
namespace {

const std::filesystem::path firstFormats = support::sourceRoot() / "tests/formats/1";

std::string packBytes() {
    const MapFolder folder(firstFormats);
    return encodePack({.maps = {*folder.map("map")}, .prefabs = *folder.prefabs()});
}

} // namespace

TEST_CASE("a map, a prefab and a recording of format 1 open whole") {
    Lines warnings;
    Game game({.world = {.content = std::make_shared<MapFolder>(firstFormats),
                         .seed = 3,
                         .warn = [&](std::string_view text) { warnings.emplace_back(text); }}});
    game.world().openMap("map");
    CHECK(warnings.empty());
    CHECK(game.world().blocks().at({1, -1, 1}) == "stone");
    CHECK(game.world().find("clock")->isPersistent());
    CHECK(game.world().find("clock")->name() == "a clock");
    CHECK(game.world().find("vault")->position() == Vec3{1, 2.5F, -3});

    const Recording recording = decodeRecording(support::readFile(firstFormats / "run.replay"), "run.replay");
    CHECK(recording.map == "map");
    CHECK(recording.seed == 3);
    CHECK((recording.ticks.at(0).input ==
           std::vector<InputEvent>{{.key = "W"}, {.kind = InputEvent::Kind::move, .pointer = {1.5F, 2}}}));
    game.replay(recording);
    CHECK(game.world().find("clock")->get<Counter>()->count == 10 + 3 * 2);
}

TEST_CASE_METHOD(FolderFixture, "a terrain and a window's input of format 1 open whole") {
    const std::filesystem::path files = support::sourceRoot() / "tests/formats/1-window";
    const Map hills = *MapFolder(files).map("hills");
    CHECK((hills.terrain == Terrain{.size = 8, .seed = 5, .height = 6}));
    CHECK((*openPack(folder.write("maps.pack", encodePack({.maps = {hills}, .prefabs = {}})))->map("hills") == hills));
    world.open(hills);
    CHECK(world.blocks().hash() == 0x87132848e0cdf21eU);

    const Recording recording = decodeRecording(support::readFile(files / "resize.replay"), "resize.replay");
    CHECK((recording.ticks.at(0).input.at(0) == InputEvent{.kind = InputEvent::Kind::resize, .pointer = {1280, 720}}));
}

TEST_CASE_METHOD(FolderFixture, "a pack holds its maps and prefabs") {
    const std::shared_ptr<Content> pack = openPack(folder.write("maps.pack", packBytes()));
    CHECK((*pack->map("map") == *MapFolder(firstFormats).map("map")));
    CHECK((*pack->prefabs() == *MapFolder(firstFormats).prefabs()));
    CHECK(errorOf([&] { pack->map("moon"); }) == "there is no map 'moon' in maps.pack; the maps there are: map");
    CHECK(errorOf([&] { openPack(folder / "none.pack"); }) == "cannot read none.pack: No such file or directory");
}

TEST_CASE("a pack or a recording that is cut or damaged anywhere is refused by name") {
    const bool isPack = GENERATE(false, true);
    const std::string whole = isPack ? packBytes() : support::readFile(firstFormats / "run.replay");
    const auto open = [&](const std::string& bytes) {
        isPack ? void(decodePack(bytes, "f")) : void(decodeRecording(bytes, "f"));
    };
    const std::string noun = isPack ? "map pack" : "recording";
    for (std::size_t at = 0; at < whole.size(); ++at) {
        REQUIRE_THROWS_WITH(open(whole.substr(0, at)),
                            Catch::StartsWith("f: the " + noun + " is damaged: it is cut short; "));
        std::string damaged = whole;
        damaged[at] = static_cast<char>(damaged[at] ^ 1);
        REQUIRE_THROWS_WITH(open(damaged), Catch::StartsWith("f: ") && Catch::Contains(noun));
    }
    std::string newer = whole;
    ++newer[8];
    CHECK_THROWS_WITH(open(newer), "f: the " + noun + " has format " + std::to_string(newer[8]) +
                                       ", and this game reads up to " + std::to_string(whole[8]) +
                                       "; build it with a newer Solaris");
    CHECK_THROWS_WITH(open("format = 1"), Catch::StartsWith("f: this is not a " + noun + "; "));
}

} // namespace test
