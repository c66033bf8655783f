#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

#include <regex>

namespace {

namespace fs = std::filesystem;

/// A CMake project that has never heard of solstrip, and has no build folder.
class Newcomer {
public:
    Newcomer() {
        folder.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(Game CXX)\n"
                                            "add_executable(game main.cpp)\n");
        folder.write("game/main.cpp", R"(#include <exception>
namespace game {
struct Actor { virtual void begin() {} virtual void tick() {} virtual void unused() {} };
struct Door : Actor { void tick() override { throw 1; } };
struct Trap : Door { void begin() override { throw 2; } void tick() override { throw 3; } };
template <class T> struct Reader { virtual T read() = 0; };
struct Dice : Reader<int> { int read() override { return 4; } };
struct Failure : std::exception { const char* what() const noexcept override { return ""; } };
}
int main() {}
)");
    }

    support::Outcome solstrip(const std::string& command) const {
        return support::run(
            {"XDG_CACHE_HOME=" + (folder / "cache").string(), support::solstripBinary(), command, "game"},
            folder.path());
    }

    support::Scratch folder;
};

} // namespace

TEST_CASE("a project without a configuration or a build folder is led to its first hooks") {
    const Newcomer user;
    const auto before = support::snapshot(user.folder / "game");
    const auto first = user.solstrip("analyze");
    CHECK(first.status == 0);
    CHECK_THAT(first.out, containsText(R"(
Likely hook bases:
  game::Actor   2 classes override tick, begin  (main.cpp:3)
  game::Reader  1 class overrides read  (main.cpp:6)

Next:
  1. Run 'solstrip init game' to write a solstrip.toml.
)"));
    CHECK(support::snapshot(user.folder / "game") == before);
    CHECK_FALSE(fs::exists(user.folder / "game/build"));

    const auto init = user.solstrip("init");
    CHECK(init.status == 0);
    CHECK_THAT(init.out, containsText("game/solstrip.toml is written") && !containsText("solstrip init"));
    const auto unedited = user.solstrip("analyze");
    CHECK(unedited.status == 0);
    CHECK_THAT(unedited.out, containsText("0 behaviours") && !containsText("solstrip init"));

    user.folder.write("game/solstrip.toml", std::regex_replace(user.folder.read("game/solstrip.toml"),
                                                               std::regex("# (\\[\\[hooks|base =)"), "$1"));
    user.folder.write("game/more.cpp", "");
    user.folder.write("game/CMakeLists.txt", user.folder.read("game/CMakeLists.txt") + "add_library(more more.cpp)\n");
    const auto edited = user.solstrip("analyze");
    CHECK(edited.status == 0);
    CHECK_THAT(edited.out, containsText("2 sources, 3 behaviours with 4 hooks") && !containsText("Next"));
}

TEST_CASE("the project's own bases come before those of a library that it has copied in") {
    const Game game;
    const auto overrider = [](const std::string& base, int number) {
        return "struct " + base + std::to_string(number) + " : " + base + " { void run() override {} };\n";
    };
    std::string main;
    const auto addFamily = [&](const std::string& base, const std::string& folder, int files, int classesInEach) {
        main += "struct " + base + " { virtual void run() {} };\n";
        for (int file = 0; file < files; ++file) {
            std::string text;
            for (int each = 0; each < classesInEach; ++each) text += overrider(base, 10 * file + each);
            const std::string name = folder + base + std::to_string(file) + ".hpp";
            game.write("src/" + name, text);
            main += "#include \"" + name + "\"\n";
        }
    };
    addFamily("Amalgamated", "", 1, 5);
    addFamily("Vendored", "Third_Party/lib/", 4, 2);
    addFamily("Own", "", 2, 1);
    game.write("src/main.cpp", main);
    CHECK(std::regex_search(game.solstrip({"init", "--config", "first.toml"}).out,
                            std::regex("bases:\n  Own .*\n  Amalgamated .*\n  Vendored ")));
}

TEST_CASE("a project that does not configure gets CMake's error, its log, and commands that lead on") {
    const Newcomer user;
    support::replaceInFile(user.folder / "game/CMakeLists.txt", "add_executable", R"(option(WAND "Casts spells" ON)
if(WAND)
    message(FATAL_ERROR "needs a wand")
endif()
add_executable)");
    const auto failed = user.solstrip("analyze");
    CHECK(failed.status == 2);
    const fs::path log =
        fs::directory_iterator(user.folder / "cache/solstrip/builds")->path() / "solstrip/configure.log";
    CHECK(failed.err == R"(solstrip: error: CMake could not configure the project:

CMake Error at CMakeLists.txt:5 (message):
  needs a wand

All of its output is in )" + log.string() +
                            R"(
Install what is missing, or configure with other options. Then run solstrip again, which finds that build:
    cmake -S game -B game/build -LH               # lists the options
    cmake -S game -B game/build -DOPTION=VALUE
)");
    CHECK_THAT(support::readFile(log), containsText("Configuring incomplete"));
    CHECK_THAT(support::run(support::splitCommand("cmake -S game -B game/build -LH"), user.folder.path()).out,
               containsText("WAND:BOOL=ON"));
    support::mustRun(support::splitCommand("cmake -S game -B game/build -DWAND=OFF"), user.folder.path());
    CHECK(user.solstrip("analyze").status == 0);
}

TEST_CASE("every example in the first configuration is valid") {
    const Game game;
    REQUIRE(game.solstrip({"init", "--config", "new/first.toml"}).status == 0);
    game.write("solstrip.toml",
               std::regex_replace(game.read("new/first.toml"), std::regex("\n# (\\[|(?!methods)\\w+ = )"), "\n$1"));
    const auto done = game.solstrip({"analyze"});
    CHECK(done.status == 1);
    for (const char* key : {"keep", "symbols", "paths", "values"})
        CHECK_THAT(done.out, containsText(std::string("error: the ") + key + " entry"));
}

TEST_CASE("init never overwrites") {
    const Game game;
    game.write("solstrip.toml", "not even TOML");
    fs::create_symlink("nowhere", game / "link.toml");
    for (const std::string file : {"solstrip.toml", "link.toml"}) {
        const auto done = game.solstrip({"init", "--config", file});
        CHECK(done.status == 2);
        CHECK_THAT(done.err, containsText(file + " exists already"));
    }
    CHECK(game.solstrip({"init"}).status == 2);
    CHECK(game.read("solstrip.toml") == "not even TOML");
    CHECK(fs::is_symlink(game / "link.toml"));
}

TEST_CASE("a module is refused by name, unless the preprocessor leaves it out") {
    const std::string line = GENERATE("import parts;", "export module game;", "import <vector>;", "module game:door;");
    CAPTURE(line);
    const Game game;
    const std::string door = game.read("src/door.cpp");
    game.write("src/door.cpp", line + "\n");
    const auto done = game.solstrip({"analyze"});
    CHECK(done.status == 1);
    CHECK(std::regex_search(done.out, std::regex(R"(src/door.cpp:1:\d+: error: C\+\+20 modules are not supported)")));
    game.write("src/door.cpp", "#ifdef WITH_MODULES\n" + line + "\n#endif\n" + door);
    CHECK(game.solstrip({"analyze"}).status == 0);
}

TEST_CASE("a header that is not found comes with a remedy") {
    const Game game;
    game.write("src/door.cpp", "#include \"version.h\"\n");
    game.write("src/main.cpp", "#include <solstrip/missing.hpp>\n");
    CHECK_THAT(game.solstrip({"analyze"}).out,
               containsText("note: if the build generates it") && containsText("'solstrip --print-include-dir'"));
    const auto init = game.solstrip({"init", "--config", "first.toml"});
    CHECK(init.status == 0);
    CHECK_THAT(init.err, containsText("some sources do not parse"));
}
