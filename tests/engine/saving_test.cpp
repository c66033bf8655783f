#include "catch.hpp"
#include "folder_fixture.hpp"

#include <solaris/editor_link.hpp>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace solaris;

namespace test {
namespace {

const std::string floorByHand = R"(# The first level.
format=1

# The floor
[[blocks]]
kind='stone'
from=[ 0,0,0 ]
)";

const std::string byHand = floorByHand + R"(
# Mind this one.
[[object]]
id = 'a'   # first
[object.behaviours.'test::Counter']
text = "#1 'of' two" # no colour
forgotten = 2.0

[[object]]
id='b'
behaviours = { 'test::Gone' = { x = 1 } }
)";

std::string randomText(Random& random) {
    const Lines pieces{
        "a",          "\"", "'", "\\", "\n", "\r", "\t", "#", "é", "😀", "\x01", "\x7f", std::string(1, '\0'),
        "[[object]]", " ",  "."};
    std::string text;
    for (int count = random.between(0, 5); count > 0; --count) text += pieces[random.next() % pieces.size()];
    return text;
}

StoredValue randomValue(Random& random) {
    switch (random.between(0, 5)) {
    case 0: return random.chance(0.5F);
    case 1: return static_cast<std::int64_t>(random.next());
    case 2: return std::ldexp(random.between(-999, 999), random.between(-300, 300));
    case 3: return static_cast<double>(random.between(-3, 3));
    case 4: return Vec3{random.fraction(), std::ldexp(random.fraction(), random.between(-100, 100)), -2};
    default: return randomText(random);
    }
}

void changeAtRandom(Map& map, Random& random) {
    if (map.objects.empty() || random.chance(0.3F))
        map.objects.push_back({.id = std::to_string(random.next()) + randomText(random)});
    const auto some = map.objects.begin() + random.between(0, static_cast<int>(map.objects.size()) - 1);
    switch (random.between(0, 6)) {
    case 0: map.objects.erase(some); break;
    case 1: some->name = randomText(random); break;
    case 2: some->self.set(randomText(random), randomValue(random)); break;
    case 3: map.blocks.push_back({.kind = randomText(random), .from = {}, .to = {.y = random.between(-1, 1)}}); break;
    case 4: map.blocks.front().to.x += 1; break;
    default: some->behaviour(randomText(random)).set(randomText(random), randomValue(random));
    }
}

/// Saves in another process, whose writes fail or kill it past a size. Returns its status.
int saveWithLimit(MapFolder& folder, const Map& map, rlim_t bytes, bool kills) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit noCore{0, 0};
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_CORE, &noCore);
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
        try {
            folder.save(map);
        } catch (const Error&) {
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

} // namespace

TEST_CASE("loading and saving changes no byte of a map") {
    const std::string text = GENERATE(as<std::string>(), byHand,
                                      "\xEF\xBB\xBF"
                                      "format = 1\r\nobject = [{ id = 'a' }]");
    CHECK(formatMap(parseMap(text, "m.toml"), text) == text);
}

TEST_CASE("saving rewrites only what was edited, and keeps comments and unknown values") {
    Map map = parseMap(byHand, "m.toml");
    map.object("a").behaviour("test::Counter").set("step", 3);
    map.objects.push_back({.id = "c", .prefab = "clock", .at = {.x = 0.1F}, .persistent = true});
    CHECK(formatMap(map, byHand) == floorByHand + R"(
# Mind this one.
# first
# no colour
[[object]]
id = "a"

[object.behaviours."test::Counter"]
forgotten = 2.0
step = 3
text = "#1 'of' two"

[[object]]
id='b'
behaviours = { 'test::Gone' = { x = 1 } }

[[object]]
id = "c"
prefab = "clock"
at = [0.1, 0, 0]
persistent = true
)");
}

TEST_CASE("a change of the terrain rewrites no box and no object") {
    const std::string rest = byHand.substr(byHand.find("\n# The floor"));
    const std::string before = "format=1\n\n[terrain] # hills\nseed=4\n" + rest;
    Map map = parseMap(before, "m.toml");
    map.terrain->seed = 5;
    CHECK(formatMap(map, before) == "# hills\nformat = 1\nterrain = { size = 64, seed = 5, height = 16 }\n" + rest);
    map.terrain.reset();
    CHECK(formatMap(map, before) == "# hills\nformat = 1\n" + rest);
}

TEST_CASE("a map of inline tables is written afresh, with its comments and line ends") {
    const std::string before = "format = 1\r\nobject = [{ id = 'a' }, { id = 'b' }] # two\r\n";
    Map map = parseMap(before, "m.toml");
    map.objects.pop_back();
    map.objects.front().editorOnly = true;
    CHECK(formatMap(map, before) == "# two\r\nformat = 1\r\n\r\n[[object]]\r\nid = \"a\"\r\neditor_only = true\r\n");
    CHECK(parseMap(formatMap(parseMap("format = 1\nobject = [{ id = 'b' }]", "m.toml"), before), "m.toml")
              .objects.size() == 1);
}

TEST_CASE("comments stay when a box is resized, an object is removed, or strings hold a hash") {
    const std::string before =
        "format = 1\n# floor\n[[blocks]]\nkind = '''a\n# text'''' # why\nfrom = [\n0, # x\n0, 0]\n"
        "[[object]]\nid = \"a\\\"#\"\n\n# Enemies\n\n[[object]]\nid = 'b'\n";
    Map map = parseMap(before, "m.toml");
    map.blocks.front() = {.kind = "mud", .from = {}, .to = {.x = 1}};
    map.objects.erase(map.objects.begin());
    CHECK(formatMap(map, before) == "format = 1\n\n# floor\n# why\n# x\n[[blocks]]\nkind = \"mud\"\nfrom = [0, 0, 0]\n"
                                    "to = [1, 0, 0]\n\n# Enemies\n\n[[object]]\nid = 'b'\n");
}

TEST_CASE("any map reads back as it was saved, and saving it again changes nothing") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 21))));
    std::string text = byHand;
    Map map = parseMap(text, "m.toml");
    for (int round = 0; round < 30; ++round) {
        changeAtRandom(map, random);
        text = formatMap(map, text);
        CAPTURE(text);
        REQUIRE((parseMap(text, "m.toml") == map));
        for (const char* comment :
             {"# The first level.", "# The floor", "# Mind this one.", "# first", "# no colour"}) {
            REQUIRE(text.find(comment) != std::string::npos);
            REQUIRE(text.find(comment) == text.rfind(comment));
        }
        REQUIRE(formatMap(parseMap(formatMap(map), "m.toml")) == formatMap(map));
    }
}

TEST_CASE_METHOD(FolderFixture, "a map is parsed again only when its text has changed") {
    for (const char* name : {"one", "twin"}) write(name, object("a", "test::Counter"));
    const std::shared_ptr<const Map> first = content->map("one");
    CHECK(content->map("one") == first);
    CHECK(content->map("twin")->name == "twin");
    write("twin", object("b", "test::Counter"));
    CHECK(content->map("twin")->objects.at(0).id == "b");
}

TEST_CASE_METHOD(FolderFixture, "a save that cannot be done well leaves the file alone") {
    folder.write("m.toml", byHand);
    Map map = *content->map("m");
    map.object("a").name = "\xFF";
    CHECK_THROWS_WITH(content->save(map),
                      Catch::StartsWith("cannot save the map 'm', which would not read back as it is"));
    CHECK(folder.read("m.toml") == byHand);

    map.object("a").name = "fine";
    folder.write("m.toml", "<<<<<<< a merge");
    CHECK_THROWS_WITH(content->save(map), Catch::Contains("m.toml:1: this is not valid TOML"));
    CHECK(folder.read("m.toml") == "<<<<<<< a merge");

    map.name = "../m";
    CHECK_THROWS_WITH(content->save(map), Catch::StartsWith("cannot save a map as '../m'"));
}

TEST_CASE_METHOD(FolderFixture,
                 "a save that is killed at any byte, or finds the disk full, leaves the old map or the new") {
    const bool kills = GENERATE(false, true);
    folder.write("m.toml", byHand);
    Map map = *content->map("m");
    map.object("b").name = "new";
    const std::string after = formatMap(map, byHand);
    for (std::size_t bytes = 0; bytes < after.size(); bytes += 7) {
        const int status = saveWithLimit(*content, map, bytes, kills);
        REQUIRE((kills ? WIFSIGNALED(status) : WEXITSTATUS(status) == 1));
        REQUIRE(folder.read("m.toml") == byHand);
    }
    CHECK(content->mapNames() == Lines{"m"});
    if (!kills) CHECK(support::snapshot(folder.path()).size() == 1);
    CHECK(saveWithLimit(*content, map, after.size(), kills) == 0);
    CHECK(folder.read("m.toml") == after);
}

namespace SOL_EDITOR_ONLY in_editor {

TEST_CASE_METHOD(FolderFixture, "saving during Play saves the edits, and nothing of the run") {
    write("main", object("a", "test::Counter"));
    write("other", "");
    world.openMap("main");
    world.edit([](Map& map) { map.object("a").behaviour("test::Counter").set("step", 4); });
    world.tick();
    CHECK(world.find("a")->get<Counter>()->count == 1);
    world.find("a")->moveBy({.x = 1});
    world.spawn<Counter>();
    world.placeBlock({}, "mud");

    world.openMap("other");
    CHECK(world.unsavedMaps() == Lines{"main"});
    world.openMap("main");
    CHECK(world.find("a")->get<Counter>()->step == 4);
    CHECK(makeEditor()->run(world, "/map save") == "saved main\n");
    CHECK(folder.read("main.toml") ==
          "format = 1\n\n[[object]]\nid = \"a\"\n\n[object.behaviours.\"test::Counter\"]\nstep = 4\n");
    CHECK(world.unsavedMaps().empty());
}

TEST_CASE_METHOD(FolderFixture, "an edit that does not fit the code is refused, and the others stay") {
    write("main", object("a", "test::Counter"));
    world.setMode(Mode::edit);
    world.openMap("main");
    world.edit([](Map& map) { map.object("a").at.y = 2; });
    CHECK_THROWS_WITH(world.edit([](Map& map) { map.object("a").behaviour("test::Counter").set("step", true); }),
                      Catch::Contains("'step' cannot be true"));
    CHECK(world.find("a")->position().y == 2);
    CHECK(world.map()->objects.front().behaviours.front().properties.empty());
}

TEST_CASE_METHOD(FolderFixture, "an edit that is made while its map loads is not lost") {
    write("main", object("a", "test::Counter"));
    world.openMap("main");
    MapLoad load = world.prepare({.map = "main"});
    load.loadWorld();
    world.edit([](Map& map) { map.object("a").at.y = 2; });
    if (GENERATE(false, true)) world.save();
    world.open(load);
    CHECK(world.find("a")->position().y == 2);
}

TEST_CASE_METHOD(FolderFixture, "blocks that are kept from the last build keep their paths, and their own terrain") {
    write("main", "[[blocks]]\nkind = 'stone'\nfrom = [0, 30, 0]\n" + object("a", "test::Counter"));
    MapLoad load = world.prepare({.map = "main", .terrain = Terrain{.size = 2}});
    load.loadWorld();
    load.buildNavGrid();
    world.open(load);
    world.edit([](Map& map) { map.object("a").at.y = 2; });
    world.setMode(Mode::play);
    CHECK(world.navGrid().isWalkable({0, 31, 0}));
    CHECK(world.blocks().at({}) == "stone");
    world.openMap("main");
    CHECK(world.blocks().at({}).empty());
}

TEST_CASE_METHOD(FolderFixture, "a map that cannot be saved holds up no other") {
    for (const char* name : {"one", "two"}) {
        write(name, object("a", "test::Counter"));
        world.openMap(name);
        world.edit([](Map& map) { map.object("a").at.y = 2; });
    }
    write("one", "<<<");
    CHECK_THROWS_WITH(world.save(), Catch::Contains("one.toml:2: this is not valid TOML"));
    CHECK(world.unsavedMaps() == Lines{"one"});
}

} // namespace in_editor
} // namespace test
