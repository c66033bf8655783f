#include "catch.hpp"
#include "game.hpp"

#include <regex>

namespace fs = std::filesystem;

TEST_CASE("strip --diff prints the edits and writes nothing") {
    const Game game;
    const auto before = support::snapshot(game / ".");
    const auto done = game.solstrip({"strip", "--diff"});
    CHECK(done.status == 0);
    // A removed line may leave its indentation, which this file could not show.
    CHECK(std::regex_replace(done.out, std::regex(" +\n"), "\n") == R"(--- a/include/door.hpp
+++ b/include/door.hpp
@@ -11,6 +11,6 @@
     int angle = 0;
     void onStart() override;
     void onStop() override {}
-    SOL_ONLY(gizmos) int gizmoCount() const;
+
 };
 }
--- a/src/door.cpp
+++ b/src/door.cpp
@@ -1,3 +1,3 @@
 #include "door.hpp"
 void game::Door::onStart() { angle = 90; }
-int game::Door::gizmoCount() const { return 2; }
+
--- a/src/main.cpp
+++ b/src/main.cpp
@@ -2,6 +2,6 @@
 int main() {
     game::Door door;
     door.onStart();
-    door.gizmoCount();
+
     return door.angle - 90;
 }
)");
    CHECK(support::snapshot(game / ".") == before);
}

TEST_CASE("strip leaves the sources as they were") {
    const Game game;
    const support::Scratch out;
    const auto before = std::pair(support::snapshot(game / "src"), support::snapshot(game / "include"));
    REQUIRE(game.solstrip({"strip", "--out", out.path()}).status == 0);
    CHECK(fs::exists(out / "compile_commands.json"));
    CHECK(std::pair(support::snapshot(game / "src"), support::snapshot(game / "include")) == before);
}

TEST_CASE("the mirror and the report are byte-equal for any -j") {
    const Game game;
    const auto stripWith = [&](const std::string& jobs) {
        fs::remove_all(game / "mirror");
        const auto done = game.solstrip({"strip", "--out", "mirror", "--format", "json", "-j", jobs});
        REQUIRE(done.status == 0);
        return std::pair(done.out, support::snapshot(game / "mirror"));
    };
    const auto alone = stripWith("1");
    CHECK(stripWith("2") == alone);
    CHECK(stripWith("8") == alone);
}

TEST_CASE("a refused strip leaves the last mirror as it was") {
    const Game game;
    REQUIRE(game.solstrip({"strip", "--out", "mirror"}).status == 0);
    const auto before = support::snapshot(game / "mirror");
    game.addLeak();
    CHECK(game.solstrip({"strip", "--out", "mirror"}).status == 1);
    CHECK(support::snapshot(game / "mirror") == before);
}

TEST_CASE("strip does not write its mirror over the sources") {
    const Game game;
    const auto before = support::snapshot(game / ".");
    CHECK(game.solstrip({"strip", "--out", GENERATE(as<std::string>(), ".", "src")}).status == 2);
    CHECK(support::snapshot(game / ".") == before);
}
