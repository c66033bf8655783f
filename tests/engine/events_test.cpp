#include "catch.hpp"
#include "fixture.hpp"

using namespace solaris;

namespace test {
namespace {

class SOL_HOOKS BellListener {
public:
    virtual ~BellListener() = default;

    virtual void onRing(const std::string& /*tune*/, int& /*heard*/) {}
    virtual void onMuffle() {}
};

class Ear : public GameBehaviour, public BellListener {
public:
    void onCleanUp() override {}
    void onMuffle() override {}

    void onRing(const std::string& tune, int& heard) override {
        note(*this, tune);
        ++heard;
    }
};

class Tower : public GameObject, public BellListener {
    void onRing(const std::string& /*tune*/, int& heard) override { heard += 10; }
};

class Bystander : public BellListener {
    void onRing(const std::string& /*tune*/, int& heard) override { heard += 100; }
};

class Warden : public GameBehaviour, public BlockListener {
public:
    void onCleanUp() override {}
    void onBlockBreak(BlockEvent& event) override { judge("break ", event); }
    void onBlockPlace(BlockEvent& event) override { judge("place ", event); }

private:
    void judge(const std::string& verb, BlockEvent& event) {
        note(*this, verb + std::string(event.block()) + (event.cause() ? " by " + event.cause()->name() : ""));
        if (event.block() == "gold") event.cancel();
    }
};

class Host : public GameBehaviour, public PlayerListener, public DamageListener {
public:
    void onCleanUp() override {}
    void onPlayerJoin(GameObject& player) override { note(*this, "join " + player.name()); }
    void onPlayerQuit(GameObject& player) override { note(*this, "quit " + player.name()); }
    void onPlayerMove(GameObject& /*player*/, Vec3 from) override { note(*this, "move from " + toString(from)); }
    void onPlayerInteract(GameObject& player) override { note(*this, "used by " + player.name()); }
    void onDamage(float amount, ObjectRef cause) override {
        note(*this, std::to_string(static_cast<int>(amount)) + " from " + cause->name());
    }
};

class Trap : public GameBehaviour, public RadiusListener {
public:
    void onCleanUp() override {}
    void onEnterRadius(GameObject& player) override { note(*this, "enter " + player.name()); }
    void onLeaveRadius(GameObject& player) override { note(*this, "leave " + player.name()); }
};

class Usher : public Probe, public MapListener, public ModeListener {
public:
    void onMapEnter(std::string_view map) override { note(*this, "enter " + std::string(map)); }
    void onMapLeave(std::string_view map) override { note(*this, "leave " + std::string(map)); }
    void onModeChange(Mode mode) override { note(*this, "mode " + std::string(toString(mode))); }
    void onPlay() override { note(*this, "play"); }
};

} // namespace

TEST_CASE_METHOD(Fixture, "a game's own event reaches behaviours and objects") {
    const Ref<Ear> ear = world.spawn<Ear>({.name = "ear"});
    world.spawn<Tower>();
    const Bystander bystander;
    int heard = 0;
    world.emit<&BellListener::onRing>("a tune too long for a short string", heard);
    CHECK(heard == 11);
    world.send<&BellListener::onRing>(ear->object(), "softly", heard);
    CHECK(heard == 12);
    CHECK(taken() == Lines{"ear a tune too long for a short string", "ear softly"});
}

TEST_CASE_METHOD(Fixture, "only a live override with a body subscribes") {
    CHECK_FALSE(world.hasSubscribers<&BellListener::onRing>());
    const Ref<Ear> ear = world.spawn<Ear>();
    CHECK(world.hasSubscribers<&BellListener::onRing>());
    CHECK_FALSE(world.hasSubscribers<&BellListener::onMuffle>());
    world.destroy(ear->object());
    CHECK_FALSE(world.hasSubscribers<&BellListener::onRing>());
}

TEST_CASE_METHOD(Fixture, "breaking and placing can be cancelled") {
    const ObjectRef ada = world.spawn({.name = "ada"});
    world.spawn<Warden>({.name = "warden"});
    CHECK_FALSE(world.breakBlock({}));
    CHECK_FALSE(world.placeBlock({}, "gold"));
    CHECK(world.placeBlock({}, "dirt", ada));
    CHECK_FALSE(world.placeBlock({}, "sand"));
    CHECK(world.breakBlock({}));
    CHECK(world.blocks().at({}).empty());

    world.blocks().set({}, "gold");
    CHECK_FALSE(world.breakBlock({}));
    CHECK(world.blocks().at({}) == "gold");
    CHECK(taken() == Lines{"warden place gold", "warden place dirt by ada", "warden break dirt", "warden break gold"});
}

TEST_CASE_METHOD(Fixture, "a player joins and moves and quits") {
    world.spawn<Host>({.name = "host"});
    const ObjectRef ada = world.join({.name = "ada"});
    CHECK(world.players() == std::vector{ada});
    world.tick();
    ada->moveBy({.x = 1});
    ada->moveBy({.x = 1});
    world.tick();
    world.tick();
    world.destroy(*ada);
    CHECK(world.players().empty());
    CHECK(taken() == Lines{"host join ada", "host move from [0, 0, 0]", "host quit ada"});
}

TEST_CASE_METHOD(Fixture, "interaction and damage reach their target alone") {
    const ObjectRef ada = world.join({.name = "ada"});
    const Ref<Host> target = world.spawn<Host>({.name = "target"});
    world.spawn<Host>({.name = "other"});
    world.interact(*ada, target->object());
    world.damage(target->object(), 3, ada);
    CHECK(taken() == Lines{"target used by ada", "target 3 from ada"});
}

TEST_CASE_METHOD(Fixture, "each entry into a radius is matched by one exit") {
    world.open(mapOf(object("trap", "test::Trap", "radius = 2")));
    CHECK_FALSE(world.needsTicks());
    const ObjectRef ada = world.join({.name = "ada"});
    CHECK(world.needsTicks());
    for (const float x : {3.0F, 2.0F, 1.0F, 2.5F, 0.0F}) {
        ada->moveTo({.x = x});
        world.tick();
    }
    world.close();
    CHECK(taken() == Lines{"trap enter ada", "trap leave ada", "trap enter ada", "trap leave ada"});
}

TEST_CASE_METHOD(Fixture, "the first mode and the map are announced in every profile") {
    world.open(mapOf(object("a", "test::Usher")));
    world.close();
    CHECK(taken() == Lines{"a start", "a mode play", "a play", "a enter test", "a leave test", "a clean up"});
}

} // namespace test
