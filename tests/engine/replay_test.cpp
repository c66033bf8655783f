#include "catch.hpp"
#include "folder_fixture.hpp"
#include "screen.hpp"

#include <solaris/game.hpp>

using namespace solaris;

namespace test {
namespace {

/// Space spawns a counter at the pointer.
class Playing : public GameState {
public:
    explicit Playing(World* world) : world_(world) {}

    InputContext inputContext() const override { return {{"Space", "spawn"}}; }
    void handleInput(const Input& input) override {
        if (input.starts("spawn")) world_->spawn<Counter>({.name = "new", .at = {.x = input.pointer.x}});
    }

private:
    World* world_;
};

class Saboteur : public GameBehaviour {
public:
    static inline std::function<void(World&)> atThirdTick;

    void onUpdate(float /*dt*/) override {
        if (world().ticks() == 3 && atThirdTick) atThirdTick(world());
    }
    void onCleanUp() override {}
};

struct Recorded : FolderFixture {
    Recorded() {
        Saboteur::atThirdTick = {};
        write("main", object("clock", "test::Counter") + object("s", "test::Saboteur"));
        write("other", object("clock", "test::Counter") + object("s", "test::Saboteur"));
    }

    Recording record() {
        Game game({.world = settings()});
        game.world().openMap("main");
        Recording recording;
        game.record(recording);
        for (int tick = 0; tick < 5; ++tick) game.tick();
        return decodeRecording(encodeRecording(recording), "r");
    }

    std::string differenceFrom(const Recording& recording) {
        Game game({.world = settings()});
        game.world().openMap("main");
        const std::string error = errorOf([&] { game.replay(recording); });
        return error.substr(0, error.find(';'));
    }
};

} // namespace

TEST_CASE_METHOD(Recorded, "a replay repeats the input, and the frames that loading took") {
    const auto setUp = [](Game& game) {
        game.loading()->configure<Playing>({.map = "main", .terrain = Terrain{.size = 24}}, &game.world());
        game.states().push(game.loading());
    };
    Recording recording;
    Game first({.world = settings()});
    setUp(first);
    first.record(recording);
    for (float frame = 0; first.world().ticks() < 10; ++frame) {
        first.tick(std::vector<InputEvent>{{.key = "Space", .pointer = {.x = frame}}});
        std::this_thread::yield();
    }
    Game second({.world = settings()});
    setUp(second);
    second.replay(decodeRecording(encodeRecording(recording), "r"));
    CHECK(second.world().objects().size() == 11);
    CHECK(second.world().stateHash() == first.world().stateHash());
}

TEST_CASE_METHOD(Recorded, "a replay names the first tick, object and property that differ") {
    using Deed = void (*)(World&);
    const auto [deed, ifReplayed, ifRecorded] = GENERATE(table<Deed, std::string, std::string>({
        {+[](World& world) { world.find("clock")->get<Counter>()->count = 9; },
         "test::Counter::count of clock is 9, and was recorded as 3",
         "test::Counter::count of clock is 3, and was recorded as 9"},
        {+[](World& world) { world.find("clock")->get<Counter>()->text = "x"; },
         R"(test::Counter::text of clock is "x", and was recorded as "")",
         R"(test::Counter::text of clock is "", and was recorded as "x")"},
        {+[](World& world) { world.find("s")->moveBy({.y = 1}); },
         "the place of s is [0, 1, 0], and was recorded as [0, 0, 0]",
         "the place of s is [0, 0, 0], and was recorded as [0, 1, 0]"},
        {+[](World& world) { world.spawn<Counter>({.name = "imp"}); },
         "object 2 is imp#2, a test::Counter, and was recorded as nothing",
         "object 2 is nothing, and was recorded as imp#2, a test::Counter"},
        {+[](World& world) { world.destroy(*world.find("clock")); },
         "object 0 is nothing, and was recorded as clock, a test::Counter",
         "object 0 is clock, a test::Counter, and was recorded as nothing"},
        {+[](World& world) { world.placeBlock({}, "mud"); }, "the blocks are not those that were recorded",
         "the blocks are not those that were recorded"},
    }));
    const Recording plain = record();
    CHECK(differenceFrom(plain) == "no error");
    Saboteur::atThirdTick = deed;
    CHECK(differenceFrom(plain) == "the replay differs at tick 3: " + ifReplayed);
    const Recording sabotaged = record();
    Saboteur::atThirdTick = {};
    CHECK(differenceFrom(sabotaged) == "the replay differs at tick 3: " + ifRecorded);
}

TEST_CASE_METHOD(Recorded, "a hook that throws is named, and an editor returns to Edit with its edits") {
    Saboteur::atThirdTick = [](World&) { throw std::logic_error("boom"); };
    Game game({.world = settings()});
    game.world().openMap("main");
    SOL_EDITOR_BLOCK {
        game.world().edit([](Map& map) { map.object("clock").at.x = 7; });
    }
    game.world().spawn<Probe>()->whenCleanedUp = [] { throw Error("again"); };
    game.tick();
    game.tick();
    CHECK_THROWS_WITH(game.tick(), "in test::Saboteur::onUpdate of 's' at [0, 0, 0]: boom");
    SOL_EDITOR_BLOCK {
        CHECK(game.world().mode() == Mode::edit);
        CHECK(game.world().objects().size() == 2);
        CHECK(game.world().find("clock")->position().x == 7);
        CHECK(game.world().unsavedMaps() == Lines{"main"});
        CHECK(warnings == Lines{"in test::Probe::onCleanUp of '#2' at [0, 0, 0]: again"});
    }
}

} // namespace test
