// solcook, on solstrip's description of this very program.

#include "catch.hpp"
#include "folder_fixture.hpp"
#include "support/command.hpp"
#include "support/paths.hpp"

using namespace solaris;

namespace test {

enum class Brush : std::uint8_t { plain, magic SOL_EDITOR_ONLY };

class Easel : public Counter {
public:
    SOL_PROPERTY Brush brush = Brush::plain;
    SOL_PROPERTY Ref<Counter> counter;
    SOL_PROPERTY SOL_EDITOR_ONLY ObjectRef model;
};

class SOL_EDITOR_ONLY Ruler : public Counter {};

namespace {

struct Kitchen : FolderFixture {
    support::Outcome cook(const std::filesystem::path& maps) const {
        return support::run({SOLCOOK_PROGRAM, maps, "--behaviours", BEHAVIOURS_FILE, "--out", pack});
    }

    std::filesystem::path pack = folder / "maps.pack";
};

} // namespace

TEST_CASE_METHOD(Kitchen, "a cooked map is the game that its text is") {
    const std::filesystem::path maps = support::sourceRoot() / "tests/formats/1";
    REQUIRE(cook(maps).said().empty());
    REQUIRE(std::filesystem::exists(pack) != hasEditor());
    if (hasEditor()) return;
    World written({.content = std::make_shared<MapFolder>(maps)});
    World cooked({.content = openPack(pack)});
    for (World* each : {&written, &cooked}) {
        each->openMap("map");
        each->spawn({.prefab = "clock"});
        each->tick();
    }
    CHECK(cooked.stateHash() == written.stateHash());
    CHECK(cooked.find("clock")->name() == "a clock");
    CHECK(cooked.find("clock")->isPersistent());
    CHECK_THAT(support::readFile(pack), !Catch::Contains(maps));
}

TEST_CASE_METHOD(Kitchen, "cooking leaves out all that is editor-only") {
    write("prefabs/secret", "editor_only = true");
    write("main",
          "[[object]]\nid = 'secret-memo'\nprefab = 'secret'\n" +
              object("a", "test::Easel",
                     "counter = 'a'\nmodel = 'secret-memo'\n[object.behaviours.'test::Ruler']\ntext = 'secret'"));
    REQUIRE(cook(folder.path()).said().empty());
    if (hasEditor()) return;
    CHECK_THAT(support::readFile(pack), Catch::Contains("test::Easel") && !Catch::Contains("secret") &&
                                            !Catch::Contains("Ruler") && !Catch::Contains("model"));
}

TEST_CASE_METHOD(Kitchen, "a map that does not fit the code fails cooking, with its file and line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {object("a", "test::Gone"), "4: the game has no behaviour 'test::Gone'; it has: "},
        {object("a", "test::Counter", "sped = 1"),
         "5: 'test::Counter' has no SOL_PROPERTY 'sped'; it has: count, step, text"},
        {object("a", "test::Ruler", "sped = 1"), "5: 'test::Ruler' has no SOL_PROPERTY 'sped'"},
        {object("a", "test::Counter", "text = 1"), "5: 'text' cannot be 1; write text in quotes"},
        {object("a", "test::Sheet", "small = 256"), "5: 'small' cannot be 256; write a whole number from 0 to 255"},
        {object("a", "test::Counter", "step = 2147483648"),
         "5: 'step' cannot be 2147483648; write a whole number from -2147483648 to 2147483647"},
        {object("a", "test::Easel", "brush = 'magic'"),
         "5: 'brush' ships, but its value \"magic\" is stripped; choose another"},
        {object("a", "test::Easel", "brush = 'big'"), "5: 'brush' cannot be \"big\""},
        {object("a", "test::Easel", "counter = 'x'"), "5: 'counter' cannot refer to 'x': no object has that id"},
        {object("a", "test::Easel", "counter = 'b'") + object("b", "test::Ruler"),
         "5: 'counter' cannot refer to 'b': that object has no test::Counter"},
        {object("a", "test::Easel", "counter = 'b'\n[[object]]\nid = 'b'\neditor_only = true"),
         "5: 'counter' cannot refer to 'b': that object is editor-only"},
    }));
    write("caves/deep", text);
    folder.write("maps.pack", "stale");
    const support::Outcome outcome = cook(folder.path());
    CHECK(outcome.status == (hasEditor() ? 0 : 1));
    CHECK_FALSE(std::filesystem::exists(pack));
    if (!hasEditor()) CHECK_THAT(withoutFolder(outcome.err), Catch::StartsWith("error: caves/deep.toml:" + message));
}

} // namespace test
