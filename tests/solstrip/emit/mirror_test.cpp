// Mirrors are judged by what a compiler makes of them, so these tests run solstrip and then its commands.
#include "catch.hpp"
#include "io/json.hpp"
#include "support/command.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

#include <regex>

using namespace solstrip;
using support::Words;

namespace {

/// One source, main.cpp, in the folder `game`, and built in `game/build`.
class Game : public support::Scratch {
public:
    explicit Game(const std::string& flags) {
        const std::string include = support::markersFolder();
        command_ = support::splitCommand(flags + " -c ../main.cpp -o main.o");
        command_.insert(command_.begin(), {support::compiler(), "-std=c++20", "-I" + include});
        const Json entry = {{"directory", *this / "game/build"}, {"file", "../main.cpp"}, {"arguments", command_}};
        write("game/build/compile_commands.json", Json::array({entry}).dump());
    }

    [[nodiscard]] support::Outcome strip(const std::string& out = "mirror") const {
        return support::run({support::solstripBinary(), "strip", "game", "--out", out}, path());
    }

    [[nodiscard]] std::string runWhole() const { return buildAndRun(command_); }

    [[nodiscard]] std::string runStripped() const { return buildAndRun(strippedCommand()); }

    /// What the compiler says of the original, and of the copy.
    [[nodiscard]] std::pair<std::string, std::string> warnings() const {
        const fs::path build = *this / "game/build";
        return {support::mustRun(command_, build).err, support::mustRun(strippedCommand(), build).err};
    }

private:
    [[nodiscard]] Words strippedCommand() const {
        support::succeeded(strip(), "strip");
        return Json::parse(read("mirror/compile_commands.json")).at(0).at("arguments");
    }

    [[nodiscard]] std::string buildAndRun(const Words& command) const {
        const fs::path build = *this / "game/build";
        support::mustRun(command, build);
        support::mustRun({support::compiler(), command.back(), "-o", "program"}, build);
        return support::mustRun({build / "program"}).out;
    }

    Words command_;
};

/// Prints its own name, and "whole" unless it is stripped.
std::string announcing(const std::string& name) {
    return fmt::format("#include <cstdio>\n#include <solstrip/annotations.hpp>\n"
                       "inline void {}() {{ std::puts(__FILE__); SOL_EDITOR_BLOCK {{ std::puts(\"whole\"); }} }}\n",
                       name);
}

/// Given a prefix map, Clang drops `./` from `__FILE__`.
std::string withoutLeadingDots(const std::string& text) {
    return std::regex_replace(text, std::regex("\n\\./"), "\n");
}

} // namespace

TEST_CASE("each way to include a file reaches its copy, under the name that it had") {
    const Game game("-I../inc/ -I../inc/sub/.. -iquote ../empty -I../.. -include ../forced.hpp");
    for (const char* name : {"sibling", "forced", "inc/searched", "inc/sub/deep", "absolute", "real/linked", "renamed",
                             "outside", "byMacro", "beyond"}) {
        game.write(fmt::format("game/{}.hpp", name), announcing(fs::path(name).filename()));
    }
    game.write("library.hpp", "inline void library() {}\n");
    fs::create_directory(game / "game/empty");
    fs::create_directory_symlink("real", game / "game/link");
    fs::create_symlink("renamed.hpp", game / "game/alias.hpp");
    game.write("game/main.cpp", fmt::format(R"(#include "sibling.hpp"
#include <searched.hpp>
#include "inc/sub/deep.hpp"
#include "{}"
#include "link/linked.hpp"
#include "alias.hpp"
#include <game/outside.hpp>
#include "../library.hpp"
#include "empty/../beyond.hpp"
#define HEADER "link/../byMacro.hpp"
#include HEADER
int main() {{
    sibling(), forced(), searched(), deep(), absolute(), linked(), renamed(), outside(), library(), byMacro(), beyond();
    std::puts(__FILE__);
}})",
                                            (game / "game/absolute.hpp").string()));
    const std::string whole = game.runWhole();
    CHECK_THAT(whole, containsText("../link/linked.hpp\nwhole\n"));
    CHECK(withoutLeadingDots(game.runStripped()) ==
          withoutLeadingDots(std::regex_replace(whole, std::regex("whole\n"), "")));
}

TEST_CASE("a mirror builds without the warnings that stripping causes") {
    const Game game("-Wall -Wextra -Wpedantic -Wunused-macros -Wmissing-include-dirs -Werror -I../unused");
    fs::create_directory(game / "game/unused");
    game.write("game/numbers.inc", "1, 2\n");
    game.write("game/main.cpp", R"(#include <cstdio>
#include <solstrip/annotations.hpp>
#define SCALE 2
SOL_EDITOR_ONLY void draw(int value) { std::printf("%d", value * SCALE); }
const int numbers[] = {
#include "numbers.inc"
};
class Door {
    int angle_ = 0;
public:
    void show(int frame) {
        using Number = int;
        int set = 0;
        set = 1;
        [frame] { draw(frame); }();
        draw(Number{set + angle_});
    }
};
int main(int count, char**) { draw(count); Door().show(1); std::printf("%d", numbers[1]); }
)");
    CHECK(game.runStripped() == "2");
}

TEST_CASE("a source's type of an unnamed namespace gives no new warning, in its class or in a header's template") {
    const Game game("");
    game.write("game/gate.hpp", "template <class Latch> struct Gate { Latch latch; };\n");
    game.write("game/main.cpp", R"(#include "gate.hpp"
namespace { struct Hinge {}; }
struct Door : Hinge { Gate<Hinge> spare; };
#warning this has its line
)");
    const auto [whole, stripped] = game.warnings();
    CHECK_THAT(whole, containsText("main.cpp:4:2: warning") && !containsText("Door"));
    CHECK(stripped == whole);
}

TEST_CASE("a mirror replaces the one before it, and nothing else") {
    const Game game("");
    game.write("game/old/old.hpp", "");
    game.write("game/same.hpp", "");
    game.write("game/main.cpp", "#include \"old/old.hpp\"\n#include \"same.hpp\"\n");
    REQUIRE(game.strip().status == 0);
    CHECK(fs::exists(game / "mirror/tree/old/old.hpp"));
    const auto written = fs::last_write_time(game / "mirror/tree/same.hpp");

    game.write("mirror/tree/notes.txt", "mine");
    game.write("game/main.cpp", "#include \"same.hpp\"\n");
    REQUIRE(game.strip().status == 0);
    CHECK_FALSE(fs::exists(game / "mirror/tree/old"));
    CHECK(game.read("mirror/tree/notes.txt") == "mine");
    CHECK((fs::last_write_time(game / "mirror/tree/same.hpp") == written));
}

TEST_CASE("a folder that holds other things is no place for a mirror") {
    const Game game("");
    game.write("game/main.cpp", "");
    game.write("papers/letter.txt", "");
    const std::string out = GENERATE("papers", "papers/letter.txt", "game", "game/build", ".");
    const support::Outcome refused = game.strip(out);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, containsText("give --out a new or empty folder"));
    CHECK_FALSE(fs::exists(game / out / "tree"));
}
