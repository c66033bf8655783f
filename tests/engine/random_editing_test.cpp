#include "catch.hpp"
#include "folder_fixture.hpp"

using namespace solaris;

namespace test {
namespace SOL_EDITOR_ONLY in_editor {

/// One seeded run of deeds. It makes each edit to a map of its own too, which no world ever sees.
struct Meddling {
    static inline Meddling* current = nullptr;

    void edit(World& world) {
        const std::uint64_t choice = random.next();
        const auto change = [&](Map& map) {
            StoredObject& some = map.objects[choice / 4 % map.objects.size()];
            if (choice % 4 == 0) some.at.x += 1;
            if (choice % 4 == 1) some.behaviour("test::Counter").set("step", static_cast<std::int64_t>(choice % 100));
            if (choice % 4 == 2) some.persistent = !some.persistent;
            if (choice % 4 == 3)
                map.blocks.push_back({.kind = "sand", .from = {}, .to = {.x = static_cast<int>(choice % 5)}});
        };
        const std::string name = world.map()->name;
        try {
            world.edit(change);
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), Catch::StartsWith("cannot edit while the map or the mode is changing"));
            return;
        }
        change(editedAlone.at(name));
        ++edits;
    }

    void act(World& world);

    Random random;
    std::map<std::string, Map> editedAlone{};
    int budget = 0; ///< Deeds cause hooks, and hooks deeds.
    int edits = 0;
    int started = 0;
    int cleanedUp = 0;
};

} // namespace in_editor

/// Is kept in every profile, since a stripped behaviour gets no game hooks.
class Meddler : public GameBehaviour, public MapListener, public ModeListener {
public:
    SOL_PROPERTY int luck = 0;

    void onStart() override {
        CHECK_FALSE(std::exchange(isRunning_, true));
        meddle(1, 0);
    }

    void onUpdate(float /*dt*/) override {
        luck = world().random().between(0, 1000);
        meddle(0, 0);
    }

    void onCleanUp() override {
        CHECK(std::exchange(isRunning_, false));
        meddle(0, 1);
    }

    void onMapEnter(std::string_view /*map*/) override { meddle(0, 0); }
    void onMapLeave(std::string_view /*map*/) override { meddle(0, 0); }
    void onModeChange(Mode /*mode*/) override { meddle(0, 0); }

private:
    void meddle(int starts, int cleanUps) {
        SOL_EDITOR_BLOCK {
            in_editor::Meddling& run = *in_editor::Meddling::current;
            run.started += starts;
            run.cleanedUp += cleanUps;
            if (run.random.chance(0.15F)) run.act(world());
        }
    }

    bool isRunning_ = false;
};

namespace in_editor {

void Meddling::act(World& world) {
    if (--budget < 0) return;
    const std::vector<ObjectRef> objects = world.objects();
    const ObjectRef some = objects.empty() ? ObjectRef() : objects[random.next() % objects.size()];
    switch (random.between(0, 7)) {
    case 0: world.spawn<Meddler>(); break;
    case 1: world.setMode(static_cast<Mode>(random.between(0, 2))); break;
    case 2: world.openMap(random.chance(0.5F) ? "one" : "two"); break;
    case 3: world.placeBlock({.y = random.between(0, 9)}, "mud"); break;
    case 4:
        if (some) world.destroy(*some);
        break;
    case 5:
        if (some) some->moveBy({.z = 1});
        break;
    default: edit(world);
    }
}

namespace {

std::vector<std::uint64_t> play(World& world) {
    world.setMode(Mode::play);
    std::vector<std::uint64_t> states;
    for (int tick = 0; tick < 5; ++tick) {
        world.tick();
        states.push_back(world.stateHash());
    }
    world.setMode(Mode::edit);
    return states;
}

} // namespace

TEST_CASE_METHOD(FolderFixture, "whatever happens, the saved maps are the edits alone and Play repeats itself") {
    const auto seed = static_cast<std::uint64_t>(GENERATE(range(1, 31)));
    CAPTURE(seed);
    Meddling run{.random = Random(seed)};
    Meddling::current = &run;
    for (const char* name : {"one", "two"}) {
        write(name, "# Made by hand.\n" + object("a", "test::Meddler") + object("b", "test::Meddler") +
                        object("c", "test::Counter"));
        run.editedAlone[name] = *content->map(name);
    }
    const std::string original = folder.read("one.toml");
    world.openMap("one");
    for (int step = 0; step < 100; ++step) {
        run.budget = 6;
        run.random.chance(0.4F) ? world.tick() : run.act(world);
    }
    run.budget = 0;
    world.setMode(Mode::edit);
    world.save();
    for (const auto& [name, map] : run.editedAlone) CHECK(folder.read(name + ".toml") == formatMap(map, original));
    CHECK(run.edits > 0);
    CHECK(run.cleanedUp == run.started);

    const std::vector<std::uint64_t> first = play(world);
    CHECK(play(world) == first);
    World fresh(settings());
    fresh.openMap(world.map()->name);
    CHECK(play(fresh) == first);
    world.close();
}

} // namespace in_editor
} // namespace test
