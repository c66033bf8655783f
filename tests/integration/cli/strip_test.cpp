#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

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

TEST_CASE("a strip that is killed, or cannot write, leaves the last mirror, and the next run a clean one") {
    const Game game;
    const support::Words strip{"strip", "--out", "mirror", "--no-cache"};
    const bool isFirst = GENERATE(false, true);
    if (!isFirst) REQUIRE(game.solstrip(strip).status == 0);
    const auto before = support::snapshot(game / "mirror");
    game.edit("include/door.hpp", "int angle = 0;", "int angle = 1;");
    game.write("src/main.cpp", game.read("src/main.cpp") + "// " + std::string(100'000, 'x') + "\n");

    // Past this size a write kills the process, or fails as on a full disk if the signal is ignored.
    const bool killed = GENERATE(false, true);
    const std::string limit = killed ? "ulimit -c 0; ulimit -f 64" : "trap '' XFSZ; ulimit -f 64";
    const auto stopped = support::run(
        {"sh", "-c", limit + "; exec \"$0\" " + support::joinCommand(strip), support::solstripBinary()}, game / ".");
    auto after = support::snapshot(game / "mirror");
    if (killed) {
        CHECK(stopped.status < 0);
        std::erase_if(after, [](const auto& file) { return file.first.find(".unfinished/") != std::string::npos; });
    } else {
        CHECK(stopped.status == 2);
        CHECK_THAT(stopped.err, containsText("cannot write"));
    }
    CHECK(after == before);

    REQUIRE(game.solstrip(strip).status == 0);
    const auto mended = support::snapshot(game / "mirror");
    fs::remove_all(game / "mirror");
    REQUIRE(game.solstrip(strip).status == 0);
    CHECK(mended == support::snapshot(game / "mirror"));
}

TEST_CASE("of two strips into one folder, one leaves its whole mirror") {
    const Game game;
    std::vector<std::map<std::string, std::string>> whole;
    std::string both;
    for (const char* profile : {"editor", "production"}) {
        const support::Words strip{
            support::solstripBinary(), "strip", "-p", "build", "--out", "mirror", "--profile", profile};
        support::mustRun(strip, game / ".");
        whole.push_back(support::snapshot(game / "mirror"));
        both += support::joinCommand(strip) + " & ";
    }
    for (int attempt = 0; attempt < 10; ++attempt) {
        CHECK(support::mustRun({"sh", "-c", both + "wait"}, game / ".").err.empty());
        CHECK(std::ranges::count(whole, support::snapshot(game / "mirror")) == 1);
    }
}
