#include "catch.hpp"
#include "folder_fixture.hpp"

using namespace solaris;

namespace test {
namespace {

struct TwoMaps : FolderFixture {
    TwoMaps() {
        write(
            "home",
            "[[object]]\nid = 'score'\npersistent = true\nbehaviours = { 'test::Counter' = {}, 'test::Probe' = {} }\n" +
                object("fan", "test::Probe", "other = 'score'"));
        write("away", object("rock", "test::Counter"));
    }
};

} // namespace

TEST_CASE_METHOD(TwoMaps, "a persistent object is made by its own map alone, once, and outlives it") {
    world.openMap("away");
    CHECK_FALSE(world.find("score"));

    world.openMap("home");
    const Ref<Counter> score = world.find("score")->get<Counter>();
    world.tick();
    taken();
    world.openMap("away");
    world.tick();
    CHECK(taken() == Lines{"fan clean up with score", "score update"});
    CHECK(score->count == 2);
    CHECK(world.find("score").get() == &score->object());
    CHECK(world.ticks() == 1);

    world.openMap("home");
    CHECK(taken() == Lines{"fan start with score"});
    CHECK(world.objects().size() == 2);
    CHECK(world.find("fan")->get<Probe>()->other->object().get<Counter>() == score);
    world.close();
    CHECK(taken() == Lines{"fan clean up with score", "score clean up"});
}

TEST_CASE_METHOD(TwoMaps, "a persistent object keeps its rhythm over a change of map") {
    world.openMap("home");
    const Ref<Counter> score = world.find("score")->get<Counter>();
    score->updateEvery(3);
    world.tick();
    world.tick();
    world.openMap("away");
    CHECK(score->count == 0);
    world.tick();
    CHECK(score->count == 1);
}

TEST_CASE_METHOD(TwoMaps, "a map's own object comes before a visitor with its id") {
    write("away", object("score", "test::Counter", "count = 99"));
    world.openMap("home");
    world.openMap("away");
    CHECK(world.objects().size() == 2);
    CHECK(world.find("score")->get<Counter>()->count == 99);
    world.destroy(*world.find("score"));
    CHECK(world.find("score")->isPersistent());
}

TEST_CASE_METHOD(TwoMaps, "a persistent object that was destroyed is made again") {
    world.openMap("home");
    world.tick();
    world.destroy(*world.find("score"));
    world.openMap("home");
    CHECK(world.find("score")->get<Counter>()->count == 0);
}

namespace SOL_EDITOR_ONLY in_editor {

TEST_CASE_METHOD(TwoMaps, "no persistent object outlives a change of mode, or an edit") {
    world.openMap("home");
    world.openMap("away");
    world.setMode(Mode::edit);
    CHECK_FALSE(world.find("score"));
    world.openMap("home");
    world.edit([](Map& map) { map.object("score").behaviour("test::Counter").set("count", 5); });
    CHECK(world.find("score")->get<Counter>()->count == 5);
    world.openMap("away");
    CHECK_FALSE(world.find("score"));
}

} // namespace in_editor
} // namespace test
