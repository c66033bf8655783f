#include "catch.hpp"
#include "fixture.hpp"

#include <cmath>

using namespace solaris;

namespace test {
namespace {

/// What the gremlins have seen of the engine's promises.
struct Tally {
    int started = 0;
    int cleanedUp = 0;
    int alive = 0;
    Lines broken;
};

Tally& tally() {
    static Tally instance;
    return instance;
}

/// Does something random to the world from inside each of its hooks.
class Gremlin : public GameBehaviour, public BlockListener, public PlayerListener, public RadiusListener {
public:
    SOL_PROPERTY int hooks = 0;
    SOL_PROPERTY ObjectRef victim;

    Gremlin() { ++tally().alive; }
    ~Gremlin() override { --tally().alive; }

    void onStart() override {
        expect(!std::exchange(isRunning_, true), "started twice");
        ++tally().started;
        lastUpdate_ = world().ticks();
        meddle();
    }

    void onUpdate(float dt) override {
        const std::uint64_t waited = world().ticks() - std::exchange(lastUpdate_, world().ticks());
        expect(waited > 0 && std::lround(dt * 20) == static_cast<long>(waited), "told the wrong time");
        expect(waited <= longestInterval, "forgotten");
        hear();
    }

    void onCleanUp() override {
        expect(std::exchange(isRunning_, false), "cleaned up twice, or without starting");
        expect(world().ticks() - lastUpdate_ <= longestInterval, "forgotten");
        ++tally().cleanedUp;
        meddle();
    }

    void onBlockPlace(BlockEvent& /*event*/) override { hear(); }
    void onPlayerQuit(GameObject& /*player*/) override { hear(); }
    void onEnterRadius(GameObject& /*player*/) override { hear(); }

private:
    static constexpr int longestInterval = 4;

    static void expect(bool holds, const char* otherwise) {
        if (!holds) tally().broken.emplace_back(otherwise);
    }

    void hear() {
        expect(isRunning_ && !object().isDestroyed(), "called outside its life");
        meddle();
    }

    void meddle() {
        ++hooks;
        // Events cause events; this keeps the chain, and the crowd, finite.
        if (std::exchange(isMeddling_, true)) return;
        act(world().random());
        isMeddling_ = false;
    }

    void act(Random& random) {
        const bool hasRoom = tally().alive < 150;
        switch (random.between(0, 19)) {
        case 0:
        case 1:
        case 2:
            if (hasRoom) victim = world().spawn<Gremlin>({.at = position()})->object();
            break;
        case 3:
            if (hasRoom && random.chance(0.1F)) victim = world().join({.at = position()});
            break;
        case 4: world().destroy(victim ? *victim : object()); break;
        case 5: updateEvery(random.between(1, longestInterval)); break;
        case 6:
            if (random.chance(0.1F)) world().placeBlock({.x = random.between(0, 20)}, "mud");
            break;
        default: moveBy({.x = random.fraction() - 0.5F});
        }
    }

    bool isRunning_ = false;
    bool isMeddling_ = false;
    std::uint64_t lastUpdate_ = 0;
};

Map gremlinMap() {
    std::string text;
    for (int index = 0; index < 10; ++index) text += object(std::to_string(index), "test::Gremlin");
    return mapOf(text);
}

std::vector<std::uint64_t> play(World& world) {
    std::vector<std::uint64_t> states;
    for (int tick = 0; tick < 60; ++tick) {
        world.tick();
        states.push_back(world.stateHash());
    }
    return states;
}

} // namespace

TEST_CASE("whatever hooks do each start has one clean-up and a second run equals the first") {
    const auto seed = static_cast<std::uint64_t>(GENERATE(range(1, 21)));
    CAPTURE(seed);
    tally() = {};
    {
        World world({.seed = seed});
        world.open(gremlinMap());
        const std::vector<std::uint64_t> first = play(world);
        world.open(gremlinMap());
        CHECK(play(world) == first);

        SOL_EDITOR_BLOCK {
            world.setMode(Mode::edit);
            CHECK(tally().alive == 10);
            world.setMode(Mode::debug);
            CHECK(play(world) == first);
        }
    }
    CAPTURE(tally().broken);
    CHECK(tally().broken.empty());
    CHECK(tally().started > 20);
    CHECK(tally().cleanedUp == tally().started);
    CHECK(tally().alive == 0);
}

} // namespace test
