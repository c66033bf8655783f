#include "catch.hpp"
#include "fixture.hpp"

#include <cstdint>

using namespace solaris;

namespace test {

/// The map tests refer to it without seeing it.
class Distant : public Probe {};

namespace {

class Crate : public GameObject {};
class Barrel : public GameObject {};

class Hasty : public GameBehaviour {
public:
    Hasty() { moveTo({}); }
    void onCleanUp() override {}
};

class alignas(128) Aligned : public GameBehaviour {
public:
    void onCleanUp() override {}
};

} // namespace

TEST_CASE_METHOD(Fixture, "references hold from the first onStart to the last onCleanUp") {
    world.open(mapOf(object("a", "test::Probe", "other = 'b'") + object("b", "test::Probe", "other = 'a'")));
    CHECK(taken() == Lines{"a start with b", "b start with a"});
    world.close();
    CHECK(taken() == Lines{"b clean up with a", "a clean up with b"});
}

TEST_CASE("the end of a world cleans up everything even if one hook throws") {
    Lines warnings;
    {
        World world({.warn = [&](std::string_view text) { warnings.emplace_back(text); }});
        world.open(mapOf(object("a", "test::Probe") + object("b", "test::Probe")));
        world.find("b")->get<Probe>()->whenCleanedUp = [] { throw Error("stuck"); };
        taken();
    }
    CHECK(taken() == Lines{"b clean up", "a clean up"});
    CHECK(warnings == Lines{"in test::Probe::onCleanUp of 'b' at [0, 0, 0]: stuck"});
}

TEST_CASE_METHOD(Fixture, "a stale reference stays empty when its slot is used again") {
    const Ref<Probe> first = world.spawn<Probe>();
    world.destroy(first->object());
    const Ref<Probe> second = world.spawn<Probe>();
    CHECK_FALSE(first);
    CHECK(second->object().isRuntime());
    CHECK_THROWS_WITH(first->position(), "an empty Ref was used; test it first, as in `if (ref)`");

    world.open(mapOf(object("a", "test::Probe")));
    CHECK_FALSE(second);
}

TEST_CASE_METHOD(Fixture, "an object destroyed in a tick gets no more of it") {
    const Ref<Probe> a = world.spawn<Probe>({.name = "a"});
    const Ref<Probe> b = world.spawn<Probe>({.name = "b"});
    world.spawn<Probe>({.name = "c"});
    a->whenUpdated = [&] {
        GameObject& self = a->object();
        world.destroy(b->object());
        world.destroy(self);
        world.destroy(self);
    };
    taken();
    world.tick();
    CHECK(taken() == Lines{"a update", "c update", "b clean up", "a clean up"});
}

TEST_CASE_METHOD(Fixture, "an object spawned in a tick starts after it") {
    const Ref<Probe> parent = world.spawn<Probe>({.name = "parent"});
    parent->whenUpdated = [&] {
        world.spawn<Probe>({.name = "child"})->other = parent;
        world.destroy(world.spawn<Probe>({.name = "never"})->object());
    };
    taken();
    world.tick();
    CHECK(taken() == Lines{"parent update", "child start with parent"});
}

TEST_CASE_METHOD(Fixture, "a map asked for in a tick opens after it") {
    world.spawn<Probe>({.name = "a"})->whenUpdated = [&] { world.open(mapOf(object("next", "test::Probe"))); };
    world.spawn<Probe>({.name = "b"})->whenCleanedUp = [&] { world.spawn<Probe>({.name = "late"}); };
    taken();
    world.tick();
    CHECK(taken() == Lines{"a update", "b update", "b clean up", "a clean up", "next start"});
    CHECK(world.objects().size() == 1);
}

TEST_CASE_METHOD(Fixture, "an object and its behaviours share one place") {
    const Ref<Probe> probe = world.spawn<Probe, Crate, Aligned>({.at = {.x = 1}});
    const Ref<Aligned> aligned = probe->object().get<Aligned>();
    aligned->moveBy({.y = 2});
    CHECK(probe->position() == Vec3{.x = 1, .y = 2});
    CHECK(world.findAll<Crate>().at(0)->position() == probe->position());
    CHECK_FALSE(probe->object().get<Barrel>());
    CHECK(reinterpret_cast<std::uintptr_t>(aligned.get()) % alignof(Aligned) == 0);
}

TEST_CASE_METHOD(Fixture, "misuse of the world is explained") {
    CHECK_THROWS_WITH(world.spawn<Hasty>(), Catch::Contains("do that in onStart rather than in the constructor"));
    CHECK_THROWS_WITH(world.spawn<GameBehaviour>(), Catch::StartsWith("cannot spawn that class"));
    CHECK_THROWS_WITH((world.spawn<Crate, Barrel>()),
                      "cannot spawn an object that is both a test::Crate and a test::Barrel; name one of them");
    CHECK(world.objects().empty());

    world.spawn<Probe>({.name = "a", .at = {.x = 1.5F}})->whenUpdated = [&] { world.tick(); };
    CHECK_THROWS_WITH(world.tick(), "in test::Probe::onUpdate of 'a#0' at [1.5, 0, 0]: World::tick was called from "
                                    "inside a hook; only the main loop may call it");

    world.close();
    CHECK_THROWS_WITH(world.spawn(), "cannot spawn while no map is open; open one first");
}

} // namespace test
