#include "catch.hpp"
#include "fixture.hpp"

#include <solaris/editor_link.hpp>

using namespace solaris;

namespace test {
namespace {

class Dice : public GameBehaviour, public ModeListener {
public:
    SOL_PROPERTY int roll = 0;
    SOL_PROPERTY ObjectRef target;
    SOL_PROPERTY SOL_EDITOR_ONLY std::string remark;

    void onUpdate(float /*dt*/) override { roll = world().random().between(1, 1000000); }
    void onCleanUp() override {}
    void onEdit() override { note(*this, "edit"); }
    void onDebug() override { note(*this, "debug " + std::to_string(world().random().between(1, 1))); }
    std::string headIcon() const override { return "dice"; }

    void onDrawGizmos(Gizmos& gizmos) override {
        gizmos.radius(position(), static_cast<float>(world().random().between(2, 2)));
        gizmos.setColour({.green = 0});
        gizmos.label(position(), remark);
    }
};

class SOL_EDITOR_ONLY Ghost : public Probe {};

const std::string plainMap = object("a", "test::Dice") + object("b", "test::Dice", "target = 'a'");

const std::string annotatedMap = "[[object]]\nid = 'memo'\neditor_only = true\n[object.behaviours.'test::Dice']\n" +
                                 object("a", "test::Dice", "remark = 'lucky'\n[object.behaviours.'test::Ghost']") +
                                 object("b", "test::Dice", "target = 'a'");

std::uint64_t stateAfterATick(World& world) {
    world.spawn<Dice>();
    world.tick();
    return world.stateHash();
}

} // namespace

TEST_CASE_METHOD(Fixture, "what is editor-only leaves no trace in the game") {
    world.open(mapOf(plainMap));
    const std::uint64_t plain = stateAfterATick(world);
    world.open(mapOf(annotatedMap));
    CHECK_FALSE(world.find("memo"));
    CHECK(world.findAll<Probe>().empty());
    CHECK(stateAfterATick(world) == plain);
    CHECK(taken().empty());
    CHECK(warnings.empty());
}

namespace SOL_EDITOR_ONLY in_editor {

TEST_CASE_METHOD(Fixture, "editor hooks use up none of the game's random numbers") {
    world.open(mapOf(annotatedMap));
    const std::uint64_t inPlay = stateAfterATick(world);
    world.setMode(Mode::debug);
    makeEditor()->run(world, "/gizmos");
    const auto drawAndFail = [&](Part& /*part*/) { throw Error(std::to_string(world.random().next())); };
    CHECK_THROWS_AS(world.visitInEditor(world.objects(), drawAndFail), Error);
    CHECK(taken() == Lines{"a debug 1", "b debug 1", "memo debug 1"});
    CHECK(stateAfterATick(world) == inPlay);
}

TEST_CASE_METHOD(Fixture, "spawning an editor-only behaviour leaves no trace in the game") {
    const std::uint64_t before = world.stateHash();
    CHECK(world.spawn<Ghost>()->object().isEditorOnly());
    CHECK(world.stateHash() == before);
}

TEST_CASE_METHOD(Fixture, "nothing of a run survives into Edit") {
    world.open(mapOf("[[blocks]]\nkind = 'stone'\nfrom = [0, 0, 0]\n" + plainMap));
    const std::uint64_t stored = world.stateHash();
    world.find("a")->moveBy({.x = 1});
    world.breakBlock({});
    CHECK(stateAfterATick(world) != stored);
    world.setMode(Mode::edit);
    CHECK(taken() == Lines{"a edit", "b edit"});
    CHECK(world.stateHash() == stored);
}

TEST_CASE_METHOD(Fixture, "a mode asked for in a tick begins after it and Edit runs no game hook") {
    world.open(mapOf(object("a", "test::Probe") + object("b", "test::Probe")));
    world.find("a")->get<Probe>()->whenUpdated = [&] { world.setMode(Mode::edit); };
    taken();
    world.tick();
    CHECK(world.mode() == Mode::edit);
    CHECK_FALSE(world.needsTicks());
    world.tick();
    world.close();
    CHECK(taken() == Lines{"a update", "b update", "b clean up", "a clean up"});
}

TEST_CASE_METHOD(Fixture, "a shipped reference to an editor-only object is refused") {
    CHECK_THROWS_WITH(world.open(mapOf(object("c", "test::Dice", "target = 'memo'") + annotatedMap)),
                      "test.toml:5: 'target' cannot refer to 'memo': that object is editor-only; ship it, or mark the "
                      "property SOL_EDITOR_ONLY");
}

TEST_CASE_METHOD(Fixture, "gizmos and head icons follow the mode") {
    const auto editor = makeEditor();
    world.open(mapOf(object("a", "test::Dice", "remark = 'hi'") +
                     "[[object]]\nid = 'b'\n[[object]]\nid = 'c'\nat = [1, 0, 0]"));
    const std::string shapes = "a: radius 2 around [0, 0, 0] #ffffff\na: label \"hi\" at [0, 0, 0] #ff00ff\n";
    const std::string noIcons = "only Edit shows head icons; use /mode edit\n";

    CHECK(editor->run(world, "/gizmos") == "Play draws no gizmos; use /mode edit or /mode debug\n");
    CHECK(editor->run(world, "/icons") == noIcons);
    CHECK(editor->run(world, "/mode debug") == "mode debug\n");
    CHECK(editor->run(world, "/gizmos") == shapes);
    CHECK(editor->run(world, "/icons") == noIcons);
    CHECK(editor->run(world, " /mode   edit ") == "mode edit\n");
    CHECK(editor->run(world, "/gizmos") == shapes);
    CHECK(editor->run(world, "/icons") == "[0, 0, 0]: group of dice (a), object (b)\n[1, 0, 0]: object (c)\n");
}

TEST_CASE_METHOD(Fixture, "introspection shows live values") {
    world.open(mapOf(annotatedMap));
    world.find("a")->get<Dice>()->roll = 6;
    world.join({.name = "ada"});
    CHECK(makeEditor()->run(world, "/map introspection GHOST") == R"(a at [0, 0, 0]
  test::Dice
    roll = 6
    target = none
    remark = "lucky" (editor-only)
  test::Ghost (editor-only)
    other = none
1 of 4 objects
)");
    CHECK(makeEditor()->run(world, "/map introspection ada") ==
          "ada#2 at [0, 0, 0] (player) (runtime)\n1 of 4 objects\n");
}

TEST_CASE_METHOD(Fixture, "the console explains what it does not understand") {
    const auto editor = makeEditor();
    CHECK(editor->run(world, "/tick 3") == "tick 3\n");
    CHECK_THROWS_WITH(editor->run(world, "/modes"), "there is no command '/modes'; /help lists them");
    CHECK_THROWS_WITH(editor->run(world, "/mode fly"), "there is no mode 'fly'; use /mode play, edit or debug");
    CHECK_THROWS_WITH(editor->run(world, "/tick -1"), "'-1' is not a number of ticks; write one, as in /tick 20");
    CHECK_THROWS_WITH(editor->run(world, "/icons on"), "/icons takes no argument; leave out 'on'");
}

} // namespace in_editor
} // namespace test
