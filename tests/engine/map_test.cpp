#include "catch.hpp"
#include "fixture.hpp"

#include <cfloat>
#include <cmath>
#include <cstdint>

using namespace solaris;

namespace test {

enum class Metal : std::uint8_t { tin = 0, gold = 7 };

class Vault : public GameObject {
public:
    SOL_PROPERTY int coins = 0;
};

// Defined in another source.
class Distant;

class Pointer : public GameBehaviour {
public:
    SOL_PROPERTY Ref<Distant> distant;

    void onCleanUp() override {}
};

class Unfinished : public GameBehaviour {};

class Sheet : public GameBehaviour {
public:
    SOL_PROPERTY bool flag = false;
    SOL_PROPERTY std::uint8_t small = 0;
    SOL_PROPERTY std::int64_t large = 0;
    SOL_PROPERTY float single = 0;
    SOL_PROPERTY double precise = 0;
    SOL_PROPERTY std::string text = "default";
    SOL_PROPERTY Metal metal = Metal::tin;
    SOL_PROPERTY Vec3 spot;
    SOL_PROPERTY Colour colour;
    SOL_PROPERTY ObjectRef anything;
    SOL_PROPERTY Ref<Vault> vault;
    SOL_PROPERTY Ref<Probe> probe;

    void onCleanUp() override {}
    int secret() const { return secret_; }

private:
    SOL_PROPERTY int secret_ = 0;
};

namespace {

constexpr const char* everyType = R"(format = 1

[[blocks]]
kind = "stone"
from = [0, 0, 0]
to = [2, 0, 0]

[[blocks]]
kind = ""
from = [1, 0, 0]

[[object]]
id = "sheet"
name = "A \"sheet\" é"
at = [1, 2.5, -3]

[object.behaviours."test::Sheet"]
flag = true
small = 255
large = -9007199254740993
single = 2
precise = 0.1
text = """two
lines"""
metal = "gold"
spot = [4, 5, 6.5]
colour = "#10203040"
anything = "sheet"
vault = "vault"
probe = "vault"
secret_ = 42

[[object]]
id = "vault"
class = "test::Vault"
properties = { coins = 3 }
behaviours = { "test::Probe" = {} }
)";

std::string errorOf(World& world, const std::string& text) {
    try {
        world.open(parseMap(text, "m.toml"));
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

TEST_CASE_METHOD(Fixture, "a map sets every type of property") {
    world.open(parseMap(everyType, "m.toml"));
    const Sheet& sheet = *world.find("sheet")->get<Sheet>();
    CHECK(sheet.object().name() == "A \"sheet\" é");
    CHECK(sheet.position() == Vec3{.x = 1, .y = 2.5F, .z = -3});
    CHECK(sheet.flag);
    CHECK(sheet.small == 255);
    CHECK(sheet.large == -9007199254740993);
    CHECK(sheet.single == 2.0F);
    CHECK(sheet.precise == 0.1);
    CHECK(sheet.text == "two\nlines");
    CHECK(sheet.metal == Metal::gold);
    CHECK(sheet.spot == Vec3{.x = 4, .y = 5, .z = 6.5F});
    CHECK(toString(sheet.colour) == "#10203040");
    CHECK(sheet.anything.get() == &sheet.object());
    CHECK(sheet.vault->coins == 3);
    CHECK(sheet.probe->object().name() == "vault");
    CHECK(sheet.secret() == 42);
    CHECK(world.blocks().at({.x = 2}) == "stone");
    CHECK(world.blocks().at({.x = 1}).empty());
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(Fixture, "the largest float reads as it is written, and a map may ask for infinity") {
    world.open(
        mapOf(object("a", "test::Sheet", "single = 3.4028235e+38\nspot = [-3.4028235e+38, 0, 0]\nprecise = inf")));
    const Sheet& sheet = *world.find("a")->get<Sheet>();
    CHECK(sheet.single == FLT_MAX);
    CHECK(sheet.spot.x == -FLT_MAX);
    CHECK(sheet.precise == INFINITY);
}

TEST_CASE_METHOD(Fixture, "a reference needs only a declaration of its class") {
    world.open(mapOf(object("a", "test::Pointer", "distant = 'b'") + object("b", "test::Distant")));
    CHECK(world.find("a")->get<Pointer>()->distant.owner().get() == world.find("b").get());
}

namespace SOL_EDITOR_ONLY in_editor {

TEST_CASE_METHOD(Fixture, "a reference is offered the map's objects that fit it") {
    world.open(
        parseMap(everyType + object("probe", "test::Probe") + "[[object]]\nid = 'memo'\neditor_only = true", "m.toml"));
    world.spawn<Vault, Probe>();
    const auto offered = [&](std::string_view property) {
        Lines ids;
        for (const ObjectRef& each : world.targetsFor(*world.find("sheet")->get<Sheet>(), property))
            ids.push_back(each->id());
        return ids;
    };
    CHECK(offered("anything") == Lines{"sheet", "vault", "probe"});
    CHECK(offered("vault") == Lines{"vault"});
    CHECK(offered("probe") == Lines{"vault", "probe"});
    CHECK_THROWS_WITH(offered("flag"), "'test::Sheet' has no Ref property 'flag'");
}

} // namespace in_editor

TEST_CASE_METHOD(Fixture, "a byte order mark and CR LF change nothing") {
    world.open(parseMap(everyType, "m.toml"));
    const std::uint64_t clean = world.stateHash();
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : std::string_view(everyType)) text += letter == '\n' ? "\r\n" : std::string(1, letter);
    world.open(parseMap(text, "m.toml"));
    CHECK(world.stateHash() == clean);
}

TEST_CASE_METHOD(Fixture, "the state hash sees every change of a property or place or block") {
    const std::vector<std::function<void(Sheet&)>> changes{
        [](Sheet& sheet) { sheet.flag = false; },
        [](Sheet& sheet) { ++sheet.large; },
        [](Sheet& sheet) { sheet.single = 3; },
        [](Sheet& sheet) { sheet.text.clear(); },
        [](Sheet& sheet) { sheet.metal = Metal::tin; },
        [](Sheet& sheet) { sheet.colour.alpha = 0; },
        [](Sheet& sheet) { sheet.anything = sheet.vault->object(); },
        [](Sheet& sheet) { sheet.moveBy({.z = 1}); },
        [](Sheet& sheet) { sheet.world().blocks().set({}, "gold"); },
    };
    world.open(parseMap(everyType, "m.toml"));
    for (const auto& change : changes) {
        const std::uint64_t before = world.stateHash();
        change(*world.find("sheet")->get<Sheet>());
        CHECK(world.stateHash() != before);
    }
}

TEST_CASE_METHOD(Fixture, "a map of no known format is refused") {
    CHECK(errorOf(world, "") == "m.toml:1: 'format' is missing; add a line such as format = 1 at the top");
    CHECK(errorOf(world, "format = 0") == "m.toml:1: there is no format 0; write format = 1");
    CHECK(errorOf(world, "future = 1\nformat = 2") ==
          "m.toml:2: the file has format 2, and this game reads up to 1; build it with a newer Solaris");
    CHECK_THAT(errorOf(world, "format = 1\n\n[[object]\n"), Catch::StartsWith("m.toml:3: this is not valid TOML: "));
}

TEST_CASE("a map that was saved as UTF-16 is refused with the remedy") {
    CHECK_THROWS_WITH(parseMap(std::string_view("\xff\xfe#\0", 4), "m.toml"),
                      Catch::EndsWith("save the file as UTF-8"));
}

TEST_CASE_METHOD(Fixture, "a malformed map is refused with its line and a remedy") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"objects = 1", "2: unknown key 'objects'; the keys here are: format, terrain, blocks, object"},
        {"[object]", "2: 'object' must be a list of tables, each under the header [[object]]"},
        {"[[object]]", "2: 'id' is missing; add a line such as id = \"door\""},
        {"[[object]]\nid = 1", "3: 'id' must be text in quotes"},
        {"[[object]]\nid = 'a'\n[[object]]\nid = 'a'", "4: the id 'a' is already used on line 2; change one of them"},
        {"[[object]]\nid = 'a'\nat = [1, nan, 2]",
         "4: 'at' must be three numbers that a float can hold, as in [1, 0, 2.5]"},
        {object("a", "test::Sheet", "spot = [1e39, 0, 0]"),
         "5: 'spot' must be three numbers that a float can hold, as in [1, 0, 2.5]"},
        {"[[blocks]]\nkind = 'a'\nfrom = [0.5, 0, 0]",
         "4: 'from' must be three whole numbers from -32767 to 32767, as in [1, 0, 2]"},
        {"[[blocks]]\nkind = 'a'\nfrom = [1, 1, 1]\nto = [1000, 1000, 1000]",
         "2: the box has 1000000000 cells, and 16777216 is the most; shrink it or split it"},
        {"[[object]]\nid = 'a'\nclass = 'test::Probe'",
         "4: 'test::Probe' is a behaviour, not a GameObject; write [object.behaviours.\"test::Probe\"]"},
        {object("a", "test::Vault"),
         "4: 'test::Vault' is a GameObject, not a behaviour; write class = \"test::Vault\""},
        {object("a", "test::Unfinished"), "4: 'test::Unfinished' is abstract; override onCleanUp and its other pure "
                                          "virtual methods, or name a class that does"},
    }));
    CHECK(errorOf(world, "format = 1\n" + text) == "m.toml:" + message);
}

TEST_CASE_METHOD(Fixture, "a value that does not fit is refused and nothing starts") {
    const auto [line, message] = GENERATE(table<std::string, std::string>({
        {"flag = 1", "'flag' cannot be 1; write true or false"},
        {"small = 256", "'small' cannot be 256; write a whole number from 0 to 255"},
        {"small = 2.0", "'small' cannot be 2.0; write a whole number from 0 to 255"},
        {"single = 'fast'", "'single' cannot be \"fast\"; write a number that a float can hold"},
        {"single = -1e39", "'single' cannot be -1e+39; write a number that a float can hold"},
        {"precise = nan", "'precise' cannot be nan; write a number"},
        {"text = [1, 2, 3]", "'text' cannot be [1, 2, 3]; write text in quotes"},
        {"metal = 7", R"('metal' cannot be 7; write one of "tin", "gold")"},
        {"colour = 'red'", R"('colour' cannot be "red"; write a colour, as in "#ff8800" or "#ff880080")"},
        {"vault = 'x'", "'vault' cannot refer to 'x': no object has that id; write the id of one, or \"\" for none"},
        {"vault = 'a'", "'vault' cannot refer to 'a': that object has no test::Vault; give it one, or name another"},
    }));
    CHECK(errorOf(world, "format = 1\n" + object("a", "test::Sheet", line) + object("b", "test::Probe")) ==
          "m.toml:5: " + message);
    CHECK(world.mapName() == "test");
    CHECK(world.objects().empty());
    CHECK(taken().empty());
}

TEST_CASE_METHOD(Fixture, "a map still opens when an enumerator, or a class that a reference needs, was renamed") {
    world.open(mapOf(object("a", "test::Sheet", "metal = 'iron'\nprobe = 'b'\nvault = 'c'") +
                     object("b", "test::OldProbe") + "[[object]]\nid = 'c'\nclass = 'test::OldVault'"));
    const Sheet& sheet = *world.find("a")->get<Sheet>();
    CHECK(sheet.metal == Metal::tin);
    CHECK_FALSE(sheet.probe);
    CHECK_FALSE(sheet.vault);
    REQUIRE(warnings.size() == (hasEditor() ? 5 : 0));
    SOL_EDITOR_BLOCK {
        CHECK(warnings[0] == R"(test.toml:5: warning: 'metal' cannot be "iron"; write one of "tin", "gold")");
        CHECK(warnings[3] == "test.toml:6: warning: 'probe' cannot refer to 'b': that object has a class or behaviour "
                             "that the game does not; correct that");
    }
}

TEST_CASE_METHOD(Fixture, "unknown names are skipped and reported where there is an editor") {
    world.open(mapOf(object("a", "test::Probe", "speed = 1") + object("b", "test::Gone", "x = 1")));
    CHECK(world.objects().size() == 2);
    CHECK(taken() == Lines{"a start"});
    REQUIRE(warnings.size() == (hasEditor() ? 2 : 0));
    SOL_EDITOR_BLOCK {
        CHECK_THAT(warnings[1],
                   Catch::StartsWith("test.toml:8: warning: the game has no behaviour 'test::Gone'; it has: "));
        CHECK(warnings[0] == "test.toml:5: warning: 'test::Probe' has no SOL_PROPERTY 'speed'; it has: other");
        world.setMode(Mode::edit);
        CHECK(warnings.size() == 2);
    }
}

} // namespace test
