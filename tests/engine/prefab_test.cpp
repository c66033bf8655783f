#include "catch.hpp"
#include "folder_fixture.hpp"

using namespace solaris;

namespace test {
namespace {

struct Prefabricated : FolderFixture {
    Prefabricated() {
        write("prefabs/clock", "name = 'a clock'\n[behaviours.'test::Counter']\ncount = 10\nstep = 2");
        write("prefabs/fast/clock",
              "prefab = 'clock'\n[behaviours.'test::Counter']\nstep = 5\n[behaviours.'test::Probe']");
    }
};

} // namespace

TEST_CASE_METHOD(Prefabricated, "an instance is its prefabs, and then its overrides") {
    write(
        "main",
        "[[object]]\nid = 'plain'\nprefab = 'clock'\n"
        "[[object]]\nid = 'own'\nprefab = 'fast/clock'\nname = 'mine'\n[object.behaviours.'test::Counter']\ncount = 7");
    world.openMap("main");
    world.tick();
    CHECK(world.find("plain")->name() == "a clock");
    CHECK(world.find("plain")->get<Counter>()->count == 12);
    CHECK_FALSE(world.find("plain")->get<Probe>());
    CHECK(world.find("own")->get<Counter>()->count == 12);
    CHECK(world.find("own")->get<Counter>()->step == 5);
    CHECK(taken() == Lines{"mine start", "mine update"});
    SOL_EDITOR_BLOCK {
        CHECK(world.map()->objects.front().behaviours.empty());
    }
}

TEST_CASE_METHOD(Prefabricated, "a prefab can be spawned, and is gone at the next build") {
    write("main", "");
    world.openMap("main");
    const ObjectRef clock = world.spawn({.prefab = "fast/clock", .at = {.x = 4}});
    CHECK(clock->isRuntime());
    CHECK(clock->position() == Vec3{.x = 4});
    CHECK(clock->get<Counter>()->step == 5);
    CHECK(taken() == Lines{"a clock start"});

    CHECK(world.spawn<Counter>({.prefab = "clock"})->step == 2);
    CHECK(world.spawn<Probe>({.prefab = "clock"})->object().get<Counter>()->count == 10);
    CHECK(errorOf([&] { world.spawn({.prefab = "watch"}); }) ==
          "there is no prefab 'watch'; the prefabs are: clock, fast/clock");
    world.openMap("main");
    CHECK(world.objects().empty());
}

TEST_CASE_METHOD(Prefabricated, "a bad prefab is refused with its own file and line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"prefab = 'ring'", "prefabs/ring.toml:2: the prefab 'bad' is made from itself, by way of 'bad', then 'ring', "
                            "then 'bad'; take `prefab` out of one of them"},
        {"\nprefab = 'x'", "prefabs/bad.toml:3: there is no prefab 'x'; the prefabs are: bad, clock, fast/clock, ring"},
        {"[behaviours.'test::Counter']\nstep = 'x'",
         "prefabs/bad.toml:3: 'step' cannot be \"x\"; write a whole number from -2147483648 to 2147483647"},
        {"[behaviours.'test::Probe']\nother = 'a'",
         "prefabs/bad.toml:3: 'other' cannot refer to an object in a prefab, which belongs to no map; set it where the "
         "prefab is placed"},
        {"at = [1, 2, 3]", "prefabs/bad.toml:2: unknown key 'at'; the keys here are: format, prefab, name, class, "
                           "editor_only, persistent, properties, behaviours"},
    }));
    write("prefabs/ring", "prefab = 'bad'");
    write("prefabs/bad", text);
    write("main", "[[object]]\nid = 'a'\nprefab = 'bad'");
    CHECK(errorOf([&] { world.openMap("main"); }) == message);
}

TEST_CASE_METHOD(FolderFixture, "an editor-only prefab cannot be spawned") {
    write("prefabs/memo", "editor_only = true");
    write("main", "[[object]]\nid = 'a'\nprefab = 'memo'");
    world.openMap("main");
    CHECK(world.objects().empty());
    CHECK_THROWS_WITH(world.spawn({.prefab = "memo"}),
                      Catch::StartsWith("cannot spawn the prefab 'memo', which would not ship"));
}

} // namespace test
