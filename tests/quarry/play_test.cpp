// quarry played from its menu to its endings, by nothing but keys and clicks.

#include "catch.hpp"
#include "game/miner.hpp"
#include "game/shaft.hpp"
#include "screens/screens.hpp"
#include "support/paths.hpp"

#include <solaris/map_text.hpp>

#include <algorithm>

using namespace solaris;

namespace quarry {
namespace {

class Player : Renderer {
public:
    Player() {
        game_.states().push(mainMenu({.game = &game_, .firstMap = "main"}));
        press("Return");
        waitFor("Find the lever that opens the gate.");
    }

    World& world() { return game_.world(); }
    template <class T> Ref<T> the() { return world().findAll<T>().at(0); }
    bool sees(const std::string& text) const { return std::ranges::count(labels_, text) > 0; }

    void press(const std::string& key, Vec3 at = {}) {
        const Point pointer = game_.camera().project(at, usualScreen);
        game_.tick(std::vector<InputEvent>{{.key = key, .pointer = pointer},
                                           {.kind = InputEvent::Kind::release, .key = key, .pointer = pointer}});
    }

    void waitFor(const std::string& text) {
        for (int tick = 0; tick < 2000 && !sees(text); ++tick) game_.tick();
        REQUIRE(sees(text));
    }

    /// It stops `shortBy` cells before, and fights on the way. False if there is no way.
    bool walkTo(Cell goal, std::size_t shortBy = 0) {
        const Ref<Miner> miner = the<Miner>();
        const std::vector<Cell> path = world().navGrid().findPath(miner->cell(), goal, 3000);
        for (std::size_t step = 0; step + shortBy < path.size(); ++step) {
            for (int tick = 0; distance(miner->position(), placeOf(path[step])) > 0.2F; ++tick) {
                REQUIRE(tick < 40);
                steer(placeOf(path[step]) - miner->position());
            }
        }
        steer({});
        return !path.empty();
    }

    void openGate() {
        walkTo(cellOf(the<Lever>()->position()), 1);
        press("E");
        waitFor("Dig 5 more gold.");
    }

    void digGold() {
        std::vector<Cell> gold;
        world().blocks().forEach([&](Cell cell, std::string_view kind) {
            if (kind == "gold" && world().navGrid().isWalkable({cell.x, cell.y + 1, cell.z})) gold.push_back(cell);
        });
        for (const Cell cell : gold) {
            if (the<Scoreboard>()->gold < the<Shaft>()->gold && walkTo({cell.x, cell.y + 1, cell.z}, 1))
                press("MouseLeft", placeOf(cell) + Vec3{0.3F, 1, 0.2F});
        }
    }

    void takeLift() {
        REQUIRE(walkTo(cellOf(the<Shaft>()->position())));
        press("E");
    }

private:
    void steer(Vec3 offset) {
        const auto sign = [](float part) { return std::abs(part) < 0.13F ? 0 : part > 0 ? 1 : -1; };
        const int across = sign(offset.x) - sign(offset.z);
        const int down = sign(offset.x) + sign(offset.z);
        std::vector<InputEvent> keys{{.key = "Space"}};
        for (const auto& [key, isHeld] :
             {std::pair("W", down < 0), {"S", down > 0}, {"A", across < 0}, {"D", across > 0}})
            keys.push_back({.kind = isHeld ? InputEvent::Kind::press : InputEvent::Kind::release, .key = key});
        game_.tick(keys);
    }

    bool isReady() const override { return true; }
    Area screen() const override { return usualScreen; }
    void clear() override { labels_.clear(); }
    void present() override {}
    void draw(const Drawing& drawing) override {
        if (const auto* label = std::get_if<Label>(&drawing)) labels_.push_back(label->text);
    }

    std::vector<std::string> labels_;
    Game game_{{.world = {.content = std::make_shared<MapFolder>(support::sourceRoot() / "samples/quarry/maps")},
                .renderer = this,
                .waitsForJobs = true}};
};

} // namespace

TEST_CASE_METHOD(Player, "it can be won, with the score carried over both maps, and begun again") {
    CHECK_FALSE(walkTo(cellOf(the<Shaft>()->position())));
    openGate();
    takeLift();
    CHECK(world().mapName() == "main");
    digGold();
    takeLift();
    waitFor("Dig 7 more gold.");

    CHECK_FALSE(walkTo(cellOf(the<Shaft>()->position())));
    walkTo({11, 0, 6});
    for (const float x : {6.5F, 7.5F, 8.5F, 9.5F}) press("MouseLeft", {x + 2, 0, 8.5F});
    for (const float x : {12.0F, 13.0F, 14.0F, 15.0F}) press("MouseRight", {x, -0.5F, 6.5F});
    digGold();
    takeLift();
    waitFor("You got out!");
    CHECK(the<Scoreboard>()->gold == 12);

    press("Return");
    waitFor("0 / 5");
}

TEST_CASE_METHOD(Player, "zombies find a player who stands still, but not while the game is paused") {
    openGate();
    walkTo({53, 4, 50});
    press("Escape");
    const std::uint64_t pausedAt = world().ticks();
    press("Down");
    press("Return");
    CHECK(sees("Give up?"));
    press("Escape");
    CHECK(sees("Paused"));
    CHECK(world().ticks() == pausedAt);
    press("Escape");
    waitFor("Game over");
}

} // namespace quarry
