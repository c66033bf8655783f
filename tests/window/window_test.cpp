// quarry in a window, worked by mouse and keyboard. The editor takes each event in turn, so nothing here sleeps.

#include "catch.hpp"
#include "desktop.hpp"
#include "support/paths.hpp"

#include <csignal>

namespace window {
namespace {

namespace fs = std::filesystem;
using support::mustRun;

struct Spot {
    int x;
    int y;
};

// Where things are in a new window, with the entrance in its middle.
constexpr Spot doorPrefab{60, 297};
constexpr Spot leverPrefab{60, 353};
constexpr Spot ground{704, 360};
constexpr Spot headOverIt{704, 308};
constexpr Spot firstOfStack{780, 353};
constexpr Spot nameField{1150, 147};
constexpr Spot speedField{1150, 350};
constexpr Spot leverField{1150, 414};
constexpr Spot firstTarget{1100, 508};
constexpr Spot noteField{1150, 446};
constexpr Spot groundInPlay{576, 424};

constexpr std::string_view lawn = R"(format = 1

[[blocks]]
kind = "grass"
from = [-6, -2, -6]
to = [6, -1, 6]

[[object]]
id = "entrance"
prefab = "player"
)";

/// Copies of the editor's build and of production's. The editor has the lawn as its map.
struct Studio : Desktop {
    Studio() {
        for (const std::string preset : {"editor", "production"}) {
            mustRun({"cmake", "--install", "build/" + preset, "--prefix", folder / preset, "--component", "quarry"},
                    support::sourceRoot());
        }
        folder.write(mapFile, lawn);
    }

    /// With --ticks it prints its state when it is closed, and the blocks are a part of that.
    Process edit() const { return start({folder / "editor/bin/quarry", "--ticks", "1000000"}); }

    void click(Spot spot) const { Desktop::click(spot.x, spot.y); }
    void fill(Spot spot, const std::string& text) const { Desktop::fill(spot.x, spot.y, text); }

    void placeDoor() const {
        waitForTitle("main - edit - Quarry");
        click(doorPrefab);
        click(ground);
        waitForTitle("main* - edit - Quarry");
    }

    std::string savedMap() const {
        press({"ctrl+s"});
        waitForTitle("main - edit - Quarry");
        return folder.read(mapFile);
    }

    /// The one step of a production build that a change to a map sets off.
    void cook() const {
        const fs::path build = support::sourceRoot() / "build/production";
        for (const fs::directory_entry& entry : fs::directory_iterator(build / "solstrip")) {
            const fs::path behaviours = entry.path() / "behaviours/quarry.json";
            if (!exists(behaviours)) continue;
            mustRun({build / "bin/solcook", folder / mapFile.parent_path(), "--behaviours", behaviours, "--out",
                     folder / "production/share/quarry/maps.pack"});
        }
    }

    support::Scratch folder;
    fs::path mapFile = "editor/share/quarry/maps/main.toml";
};

} // namespace

TEST_CASE_METHOD(Studio, "an edit is made, tried out and shipped") {
    const std::string name = R"("%s" ##1 Größe)";
    Process editor = edit();
    placeDoor();
    click(leverPrefab);
    click(headOverIt);
    press({"Escape"});
    fill(nameField, name);
    click(headOverIt);
    click(firstOfStack);
    fill(speedField, "3.5");
    fill(noteField, "Mind the gap");
    click(speedField);
    press({"7", "Escape"});
    click(nameField);
    press({"x", "BackSpace", "Return"});
    click(leverField);
    click(firstTarget);
    const std::string edited = savedMap();
    CHECK_THAT(edited, containsText("id = \"door\"\nprefab = \"door\"\nname = \"door\"\nat = [1, 0, -1]\n"));
    CHECK_THAT(edited, containsText("lever = \"lever\"\nnote = \"Mind the gap\"\nspeed = 3.5\n"));
    CHECK_THAT(edited, containsText("##1 Größe\"\nat = [1, 0, -1]\n"));

    press({"ctrl+z", "ctrl+z", "ctrl+z"});
    waitForTitle("main* - edit - Quarry");
    CHECK_THAT(savedMap(), containsText("\"quarry::Door\"]\nspeed = 3.5\n"));
    press({"ctrl+y", "ctrl+y", "ctrl+y"});
    waitForTitle("main* - edit - Quarry");
    CHECK(savedMap() == edited);

    press({"F6"});
    waitForTitle("main - play - Quarry");
    click(groundInPlay);
    press({"e"});
    editor.waitToSay("Ada pulls " + name + "\n");
    press({"F5"});
    editor.waitToSay("and dug 1,");
    CHECK(savedMap() == edited);
    press({"ctrl+q"});
    CHECK(editor.waitToEnd() == 0);
    CHECK(editor.said().ends_with(mustRun({folder / "editor/bin/quarry", "--headless", "--ticks", "0"}).out));

    cook();
    Process game = start({folder / "production/bin/quarry"});
    waitForTitle("Quarry");
    press({"Return"});
    waitUntil("the lever", [&] {
        press({"F2", "F4", "F5", "F7", "e"});
        return game.said().find("Ada pulls " + name + "\n") != std::string::npos;
    });
    waitForTitle("Quarry");
    // Pause, main menu, leave, quit.
    press({"Escape", "Down", "Return", "Down", "Return", "Down", "Return"});
    CHECK(game.waitToEnd() == 0);
}

TEST_CASE_METHOD(Studio, "edits outlive a crash, and closing asks about them") {
    Process crashing = edit();
    placeDoor();
    const fs::path recovery = folder / mapFile.parent_path() / ".main.recovery";
    waitUntil("the recovery file", [&] { return exists(recovery); });
    crashing.kill(SIGKILL);
    CHECK(folder.read(mapFile) == lawn);

    Process editor = edit();
    waitForTitle("main - edit - Quarry");
    press({"Return"});
    waitForTitle("main* - edit - Quarry");
    press({"ctrl+o", "Down", "Up", "Return"});
    waitForTitle("deep* - edit - Quarry");
    press({"ctrl+o", "Down", "Return"});
    waitForTitle("main* - edit - Quarry");
    press({"ctrl+q", "Escape", "F4"});
    type("mode d");
    press({"Tab", "Return"});
    waitForTitle("main* - debug - Quarry");
    press({"ctrl+q", "Return"});
    CHECK(editor.waitToEnd() == 0);
    CHECK_THAT(folder.read(mapFile), containsText("prefab = \"door\""));
    CHECK_FALSE(exists(recovery));
}

TEST_CASE("with no display a game points to --headless") {
    const support::Outcome outcome =
        support::run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR",
                      support::sourceRoot() / "build/production/bin/quarry"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, containsText("there is no display; run the game on a desktop, or with --headless"));
}

} // namespace window
