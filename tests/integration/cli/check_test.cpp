#include "catch.hpp"
#include "game.hpp"

namespace {

constexpr std::string_view lock = "# hooks.lock format 1 profile production\ngame::Door: onStart\n";

void addOverride(const Game& game) {
    game.edit("include/door.hpp", "int angle = 0;", "int angle = 0; void onUpdate() override { ++angle; }");
}

} // namespace

TEST_CASE("check fails without a lock, and --update writes one") {
    const Game game;
    const auto missing = game.solstrip({"check"});
    CHECK(missing.status == 1);
    CHECK(missing.out == "hooks.lock does not exist; run 'solstrip check --update' to write it\n");
    CHECK_FALSE(std::filesystem::exists(game / "hooks.lock"));

    CHECK(game.solstrip({"check", "--update"}).status == 0);
    CHECK(game.read("hooks.lock") == lock);
    CHECK(game.solstrip({"check"}).status == 0);
}

TEST_CASE("an added override fails check with a diff of one line") {
    const Game game;
    game.write("hooks.lock", lock);
    addOverride(game);
    const auto done = game.solstrip({"check"});
    CHECK(done.status == 1);
    CHECK(done.out == "~ game::Door: onStart +onUpdate\n"
                      "hooks.lock differs from the code; if the change is meant, run 'solstrip check --update'\n");
    CHECK(game.read("hooks.lock") == lock);
}

TEST_CASE("check uses the profile that the lock names") {
    const Game game;
    game.edit("include/door.hpp", "void onStop() override {}", "void onStop() override { gizmoCount(); }");
    REQUIRE(game.solstrip({"check", "--update", "--profile", "editor", "--lock", "editor.lock"}).status == 0);
    REQUIRE(game.solstrip({"check", "--update"}).status == 0);
    CHECK(game.read("editor.lock") == "# hooks.lock format 1 profile editor\ngame::Door: onStart onStop\n");
    CHECK(game.read("hooks.lock") == lock);
    CHECK(game.solstrip({"check", "--lock", "editor.lock"}).status == 0);
}

TEST_CASE("check --update does not lock code that leaks") {
    const Game game;
    game.addLeak();
    CHECK(game.solstrip({"check", "--update"}).status == 1);
    CHECK_FALSE(std::filesystem::exists(game / "hooks.lock"));
}
