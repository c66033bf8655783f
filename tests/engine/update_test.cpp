#include "catch.hpp"
#include "fixture.hpp"

#include <algorithm>
#include <cmath>

using namespace solaris;

namespace test {
namespace {

/// Notes the tick of each update, and how many ticks' time it was told.
class Clock : public GameBehaviour {
public:
    void onCleanUp() override {}

private:
    void onUpdate(float dt) override {
        journal().push_back(std::to_string(world().ticks()) + "+" + std::to_string(std::lround(dt * 20)));
    }
};

class SlowClock : public Clock {
public:
    SlowClock() { updateEvery(3); }
};

class Idle : public GameBehaviour {
public:
    void onUpdate(float /*dt*/) override {}
    void onCleanUp() override {}
};

class Alpha : public Probe {};
class Zeta : public Probe {};

void run(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) world.tick();
}

} // namespace

TEST_CASE_METHOD(Fixture, "an interval counts from the start") {
    run(world, 1);
    world.spawn<SlowClock>();
    run(world, 7);
    CHECK(taken() == Lines{"4+3", "7+3"});
}

TEST_CASE_METHOD(Fixture, "no time is lost or told twice when the interval changes") {
    const Ref<Clock> clock = world.spawn<Clock>();
    run(world, 1);
    clock->updateEvery(4);
    run(world, 6);
    clock->updateEvery(1);
    run(world, 2);
    clock->updateEvery(2);
    clock->updateEvery(5);
    clock->updateEvery(2);
    run(world, 5);
    CHECK(taken() == Lines{"1+1", "5+4", "8+3", "9+1", "11+2", "13+2"});
    CHECK_THROWS_WITH(clock->updateEvery(0), "cannot update every 0 ticks; give updateEvery 1 or more");
}

TEST_CASE_METHOD(Fixture, "a behaviour destroyed while it waits does not wake its successor") {
    world.destroy(world.spawn<SlowClock>()->object());
    run(world, 1);
    world.spawn<SlowClock>();
    run(world, 3);
    CHECK(taken() == Lines{"4+3"});
}

TEST_CASE_METHOD(Fixture, "only a map that has something to update needs ticks") {
    world.spawn<Idle>();
    CHECK_FALSE(world.needsTicks());
    const Ref<SlowClock> clock = world.spawn<SlowClock>();
    CHECK(world.needsTicks());
    world.destroy(clock->object());
    CHECK_FALSE(world.needsTicks());
}

TEST_CASE_METHOD(Fixture, "updates go by class name and then by the order of the map") {
    world.open(mapOf(object("z", "test::Zeta") + object("a2", "test::Alpha") + object("a1", "test::Alpha")));
    taken();
    world.tick();
    CHECK(taken() == Lines{"a2 update", "a1 update", "z update"});
}

TEST_CASE_METHOD(Fixture, "a large pool may grow and shrink under its own tick") {
    std::vector<Ref<Probe>> probes;
    probes.reserve(200);
    for (int index = 0; index < 200; ++index) probes.push_back(world.spawn<Probe>());
    probes[0]->whenUpdated = [&] {
        for (std::size_t index = 1; index < probes.size(); index += 2) world.destroy(probes[index]->object());
        for (int index = 0; index < 1000; ++index) world.spawn<Probe>();
    };
    taken();
    world.tick();
    CHECK(std::ranges::count(taken(), " update") == 100);
    probes[0]->whenUpdated = nullptr;
    world.tick();
    CHECK(taken().size() == 1100);
}

class Stopwatch : public GameBehaviour, public ModeListener {
public:
    SOL_PROPERTY bool spawns = false;
    float seconds = 0;

    void onStart() override { note(*this, "start"); }
    void onUpdate(float dt) override { seconds += dt; }
    void onCleanUp() override {}
    void onPlay() override { note(*this, "play"); }
    void onModeChange(Mode /*mode*/) override {
        if (spawns) world().spawn<Stopwatch>({.name = "late"});
    }
};

TEST_CASE("a world may tick at another rate") {
    World world({.ticksPerSecond = 8});
    world.open(mapOf(object("a", "test::Stopwatch")));
    world.tick();
    CHECK(world.find("a")->get<Stopwatch>()->seconds == 0.125F);
    CHECK_THROWS_WITH(World({.ticksPerSecond = 0}), "ticksPerSecond is 0; make it 1 or more");
}

TEST_CASE_METHOD(Fixture, "what a mode hook spawns hears nothing before it starts") {
    world.open(mapOf(object("a", "test::Stopwatch", "spawns = true")));
    CHECK(taken() == Lines{"a start", "a play", "late start"});
}

} // namespace test
