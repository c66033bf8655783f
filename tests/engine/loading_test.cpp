#include "catch.hpp"
#include "folder_fixture.hpp"
#include "screen.hpp"

#include <solaris/game.hpp>

#include <semaphore>

using namespace solaris;

namespace test {
namespace {

/// Gives a map only when the test lets it.
struct SlowContent : Content {
    std::shared_ptr<const Map> map(std::string_view /*name*/) const override {
        gate.acquire();
        hasRead = true;
        return std::make_shared<const Map>(mapOf(object("a", "test::Counter")));
    }
    std::shared_ptr<const Prefabs> prefabs() const override { return std::make_shared<const Prefabs>(); }

    mutable std::binary_semaphore gate{0};
    mutable bool hasRead = false;
};

class Greeter : public GameBehaviour {
public:
    static inline std::function<void()> whenStarted;

    void onStart() override { whenStarted(); }
    void onCleanUp() override {}
};

void finishLoading(Game& game) {
    do {
        game.tick();
        std::this_thread::yield();
    } while (game.states().active() == game.loading());
}

void load(Game& game, const WorldSource& source) {
    game.loading()->configure<Screen>(source, "target");
    game.states().replace(game.loading());
}

} // namespace

TEST_CASE("loading: it refuses to start unconfigured") {
    Game game;
    game.states().push(game.loading());
    CHECK_THROWS_WITH(game.tick(),
                      "the LoadingState is not configured; call configure<Target>(source) before each start");
    CHECK_FALSE(game.states().hasStates());
}

TEST_CASE("loading: frames go on and time stands still while the job works") {
    const auto content = std::make_shared<SlowContent>();
    Devices devices;
    Game game({.world = {.content = content}, .renderer = &devices});
    game.world().open(mapOf(object("old", "test::Counter")));
    load(game, {.map = "cave"});
    for (int frame = 0; frame < 5; ++frame) {
        taken();
        game.tick();
        CHECK(taken() == Lines{"clear", "draw Loading cave: 0%", "present"});
    }
    CHECK(game.world().find("old")->get<Counter>()->count == 0);

    content->gate.release();
    finishLoading(game);
    CHECK(std::dynamic_pointer_cast<Screen>(game.states().active()) != nullptr);
    CHECK_FALSE(game.loading()->hasError());
    CHECK(game.world().find("a")->get<Counter>()->count == 1);
}

TEST_CASE_METHOD(FolderFixture, "loading: it waits for the world, then for the grid, and moves on from update") {
    write("main", "[[blocks]]\nkind = 'gold'\nfrom = [3, 40, 3]");
    Game game({.world = settings(), .waitsForJobs = true});
    load(game, {.map = "main", .terrain = Terrain{.size = 32, .seed = 5}});
    game.states().settle();
    CHECK(game.loading()->status() == "Generating the world");
    game.tick();
    CHECK(game.loading()->status() == "Finding paths");
    CHECK(game.loading()->progress() > 0.5F);
    game.jobs().collect(1);
    game.states().render();
    CHECK_FALSE(game.world().mapName());
    game.states().update(0);
    CHECK(taken() == Lines{"target start"});
    CHECK(game.loading()->progress() == 1);

    Blocks expected = generate({.size = 32, .seed = 5});
    expected.set({3, 40, 3}, "gold");
    CHECK(game.world().blocks().hash() == expected.hash());
    CHECK(game.world().navGrid().isWalkable({3, 41, 3}));
}

TEST_CASE_METHOD(FolderFixture, "loading: a failure still moves on, and the state can be used again") {
    write("main", "");
    const auto [source, message] = GENERATE(table<WorldSource, std::string>({
        {{.map = "moon"}, "there is no map 'moon'"},
        {{.terrain = Terrain{.size = 0}}, "the terrain's size is 0"},
        {WorldSource(), "there is nothing to open"},
    }));
    Game game({.world = settings()});
    game.world().openMap("main");
    load(game, source);
    finishLoading(game);
    CHECK(taken() == Lines{"target start"});
    CHECK(game.loading()->hasError());
    CHECK_THAT(game.loading()->lastError(), Catch::StartsWith(message));
    CHECK(game.world().mapName() == "main");

    load(game, {.terrain = Terrain{.size = 8}});
    finishLoading(game);
    CHECK_FALSE(game.loading()->hasError());
    CHECK_FALSE(game.world().blocks().at({7, 0, 7}).empty());
}

TEST_CASE_METHOD(FolderFixture, "loading: a state that the new map pushes lies on the target") {
    write("main", object("a", "test::Greeter"));
    Game game({.world = settings()});
    Greeter::whenStarted = [&] { game.states().push(std::make_shared<Screen>("dialog")); };
    load(game, {.map = "main"});
    finishLoading(game);
    CHECK(taken() == Lines{"target start", "target pause", "dialog start"});
}

TEST_CASE_METHOD(FolderFixture, "loading: a hook that throws is not swallowed") {
    write("main", object("a", "test::Greeter"));
    Game game({.world = settings()});
    Greeter::whenStarted = [] { throw Error("no"); };
    load(game, {.map = "main"});
    CHECK_THROWS_WITH(finishLoading(game), "in test::Greeter::onStart of 'a' at [0, 0, 0]: no");
    game.states().settle();
    CHECK(taken() == Lines{"target start"});
    CHECK(game.loading()->hasError());
}

TEST_CASE("loading: ending it joins its job") {
    const auto content = std::make_shared<SlowContent>();
    Game game({.world = {.content = content}});
    load(game, {.map = "cave", .terrain = Terrain{.size = Terrain::largestSize}});
    game.tick();
    content->gate.release();
    while (game.loading()->progress() == 0) std::this_thread::yield();
    game.states().pop();
    game.states().settle();
    CHECK(content->hasRead);
    CHECK(game.jobs().collect() == 1);
    CHECK(game.loading()->progress() < 0.8F);
    CHECK_FALSE(game.world().mapName());
}

} // namespace test
