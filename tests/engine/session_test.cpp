#include "catch.hpp"
#include "folder_fixture.hpp"

#include <solaris/editor/console.hpp>
#include <solaris/editor/edits.hpp>
#include <solaris/editor/session.hpp>
#include <solaris/registry.hpp>

#include <cmath>

using namespace solaris;

namespace test { // NOLINT(modernize-concat-nested-namespaces): a nested definition cannot have a marker
namespace SOL_EDITOR_ONLY in_editor {
namespace {

using editor::Session;

/// An editor that has just been started on the map `main` of a folder.
struct Sitting {
    explicit Sitting(FolderFixture& files)
        : game({.world = files.settings()}), session(opened(game), files.folder.path(), "main", {}) {}

    static Game& opened(Game& game) {
        game.world().setMode(Mode::edit);
        game.world().openMap("main");
        return game;
    }

    const Map& map() { return *game.world().map(); }

    Game game;
    Session session;
};

struct SessionFixture : FolderFixture {
    SessionFixture() { write("main", object("a", "test::Probe", "other = 'b'") + object("b", "test::Probe")); }
};

editor::Change naming(const std::string& name) {
    return [name](Map& map) { map.object("a").name = name; };
}

void changeAtRandom(Map& map, Random& random) {
    const auto anyCell = [&] { return Cell{random.between(-2, 2), random.between(0, 1), random.between(-2, 2)}; };
    StoredObject& some = map.objects[random.next() % map.objects.size()];
    const std::string id = some.id;
    switch (random.between(0, 6)) {
    case 0: editor::addObject(map, some); break;
    case 1: map.objects.size() > 1 ? editor::removeObject(map, {}, id) : void(); break;
    case 2: editor::changeId(map, {}, id, "id " + std::to_string(random.next())); break;
    case 3: editor::paint(map, {.kind = random.chance(0.5F) ? "sand" : "", .from = anyCell(), .to = anyCell()}); break;
    case 4: some.behaviour("test::Counter").set("step", std::int64_t{random.between(0, 9)}); break;
    case 5: map.terrain = Terrain{.size = random.between(1, 4)}; break;
    default: some.at = placeOf(anyCell());
    }
}

} // namespace

TEST_CASE_METHOD(SessionFixture, "undo and redo pass through every map that the edits made") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 11))));
    Sitting sitting(*this);
    std::vector<Map> made{sitting.map()};
    std::size_t now = 0;
    for (int step = 0; step < 80; ++step) {
        const int choice = random.between(0, 9);
        if (choice < 5) {
            sitting.session.edit("change", [&](Map& map) { changeAtRandom(map, random); });
            if (sitting.map() == made[now]) continue;
            made.resize(++now);
            made.push_back(sitting.map());
        } else if (choice < 7) {
            sitting.session.undo();
            now -= now > 0 ? 1 : 0;
        } else if (choice < 9) {
            sitting.session.redo();
            now += now + 1 < made.size() ? 1 : 0;
        } else {
            sitting.session.setMode(Mode::play);
            sitting.game.tick();
            sitting.session.setMode(Mode::edit);
        }
        REQUIRE((sitting.map() == made[now]));
    }
    CHECK(now > 0);
    for (; now > 0; --now) sitting.session.undo();
    CHECK((sitting.map() == made.front()));
    CHECK_FALSE(sitting.session.hasUnsavedEdits());
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Fixture, "painting gives the blocks that laying every stroke would") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 11))));
    const auto anyCell = [&] { return Cell{random.between(0, 3), random.between(0, 2), random.between(0, 3)}; };
    Map map{.terrain = random.chance(0.5F) ? std::optional(Terrain{.size = 3}) : std::nullopt};
    Blocks expected = map.terrain ? generate(*map.terrain) : Blocks();
    for (int stroke = 0; stroke < 40; ++stroke) {
        const StoredBlocks box{.kind = std::array{"", "sand", "mud"}[stroke % 3], .from = anyCell(), .to = anyCell()};
        editor::paint(map, box);
        expected.fill(box.from, box.to, box.kind);
        world.open(map);
        REQUIRE(world.blocks().hash() == expected.hash());
    }
    CHECK(map.blocks.size() < 40);
}

TEST_CASE_METHOD(SessionFixture, "references follow a new id, and are cleared when their object goes") {
    Sitting sitting(*this);
    const auto other = [&] { return sitting.game.world().find("a")->get<Probe>()->other; };
    sitting.session.edit("id", [](Map& map) { editor::changeId(map, {}, "b", "c"); });
    CHECK(other()->object().id() == "c");
    CHECK_THROWS_AS(sitting.session.edit("id", [](Map& map) { editor::changeId(map, {}, "c", "a"); }), Error);
    sitting.session.edit("removal", [](Map& map) { editor::removeObject(map, {}, "c"); });
    CHECK_FALSE(other());
    sitting.session.undo();
    CHECK(other()->object().id() == "c");
}

TEST_CASE_METHOD(SessionFixture, "the selection follows a new id, a copy and a removal, both ways") {
    Sitting sitting(*this);
    Session& session = sitting.session;
    session.select("b");
    Lines selected;
    const auto look = [&] { selected.push_back(session.selectedId()); };
    session.edit("id", [](Map& map) { editor::changeId(map, {}, "b", "c"); });
    look();
    session.edit("copy", [](Map& map) { editor::addObject(map, map.object("c")); });
    look();
    session.edit("removal", [](Map& map) { editor::removeObject(map, {}, "c_2"); });
    for (const bool undoes : {true, true, true, false, false}) {
        undoes ? session.undo() : session.redo();
        look();
    }
    CHECK(selected == Lines{"c", "c_2", "c_2", "c", "b", "c", "c_2"});
}

TEST_CASE_METHOD(SessionFixture, "an edit whose class throws in its constructor can be undone") {
    Sitting sitting(*this);
    const auto addHasty = [](Map& map) { map.object("a").behaviour("test::Hasty"); };
    CHECK_THROWS_AS(sitting.session.edit("behaviour", addHasty), Error);
    sitting.session.undo();
    CHECK_THROWS_AS(sitting.session.redo(), Error);
    sitting.session.undo();
    CHECK(sitting.game.world().find("a"));
    CHECK_FALSE(sitting.session.hasUnsavedEdits());
}

TEST_CASE_METHOD(SessionFixture, "what is typed is one step, and is saved and loaded as it was typed") {
    const std::string name = GENERATE(R"(say "hi" \n)", "it's 100%s {}", "a##b###c", "Größe 門 😀", " '''\t");
    Sitting sitting(*this);
    sitting.session.draft("name", naming("half"));
    sitting.session.draft("name", naming(name));
    CHECK(sitting.session.hasUnsavedEdits());
    sitting.session.save();
    CHECK(sitting.session.history().done.size() == 1);
    CHECK(Sitting(*this).game.world().find("a")->name() == name);
}

TEST_CASE("a number that was too large for its field is refused") {
    const Type& sheet = *Registry::ofGame().named("test::Sheet");
    StoredObject object;
    for (const Value& typed : {Value(INFINITY), Value(-HUGE_VAL), Value(Vec3{.y = INFINITY})}) {
        CHECK_THROWS_WITH(editor::setProperty(object, sheet, "size", editor::storedFrom(typed, {})),
                          "'size' cannot hold a number that large; type a smaller one");
    }
    CHECK(object.behaviours.empty());
}

TEST_CASE_METHOD(SessionFixture, "edits outlive an editor that does not end well, until they are saved or given up") {
    const std::string saved = folder.read("main.toml");
    {
        Sitting crashing(*this);
        crashing.session.edit("name", naming("lost?"));
        crashing.session.follow();
    }
    CHECK(folder.read("main.toml") == saved);
    Sitting(*this).session.end(false); // closed without an answer

    Sitting next(*this);
    REQUIRE(next.session.recoverable() == Lines{"main"});
    CHECK(next.session.mapNames() == Lines{"main"});
    const bool recovers = GENERATE(true, false);
    recovers ? next.session.recover("main") : next.session.discardRecovery("main");
    next.session.save();
    next.session.end(false);

    Sitting last(*this);
    CHECK(last.session.recoverable().empty());
    CHECK(last.game.world().find("a")->name() == (recovers ? "lost?" : "a"));
}

TEST_CASE_METHOD(SessionFixture, "a new map never replaces one, and edits wait while another is open") {
    Sitting sitting(*this);
    sitting.session.edit("name", naming("kept"));
    CHECK_THROWS_AS(sitting.session.create("main", {}), Error);
    CHECK_THROWS_AS(sitting.session.create("../out", {}), Error);
    CHECK_THROWS_AS(sitting.session.open("moon"), Error);
    const Terrain hills{.size = 8, .seed = UINT64_MAX};
    sitting.session.create("hills", hills);
    CHECK(sitting.game.world().blocks().hash() == generate(hills).hash());
    sitting.session.open("main");
    CHECK(sitting.game.world().find("a")->name() == "kept");
    sitting.session.undo();
    CHECK_FALSE(sitting.session.hasUnsavedEdits());
}

TEST_CASE_METHOD(SessionFixture, "what is changed in the files is read at a switch of mode, and never saved over") {
    Sitting sitting(*this);
    write("main", object("a", "test::Counter", "step = 5"));
    sitting.session.setMode(Mode::play);
    CHECK(sitting.game.world().find("a")->get<Counter>()->step == 5);

    folder.write("prefabs/broken.toml", "=");
    CHECK_THROWS_AS(sitting.session.setMode(Mode::edit), Error);
    CHECK_THROWS_AS(sitting.session.setMode(Mode::debug), Error);
    CHECK(sitting.game.world().mode() == Mode::edit);
    std::filesystem::remove(folder / "prefabs/broken.toml");

    sitting.session.edit("name", naming("ours"));
    write("main", object("theirs", "test::Counter"));
    CHECK_THAT(errorOf([&] { sitting.session.save(); }), Catch::StartsWith("main.toml was changed by someone else"));
    CHECK_THAT(folder.read("main.toml"), containsText("theirs"));
    std::filesystem::rename(folder / "main.toml", folder / "theirs.toml");
    sitting.session.save();
    CHECK_THAT(folder.read("main.toml"), containsText("ours"));
}

TEST_CASE("the console completes as far as its choices agree") {
    const Lines maps{"cave", "cavern", "main"};
    CHECK(editor::complete("/mo", maps).starts_with("/mode"));
    CHECK(editor::complete("/mode e", maps) == "/mode edit");
    CHECK(editor::complete("/map open c", maps) == "/map open cave");
    CHECK(editor::completionsOf("/map open c", maps) == Lines{"/map open cave", "/map open cavern"});
    CHECK(editor::complete("/zebra", maps) == "/zebra");
}

} // namespace in_editor
} // namespace test
