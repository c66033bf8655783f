#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

#include <regex>

namespace {

namespace fs = std::filesystem;
using support::Words;

constexpr const char* conditionalHook =
    "\n#if defined(TICKS) || __FAST_MATH__\nvoid onUpdate() override { ++angle; }\n#endif\nint angle = 0;";

bool parses(const Game& game, Words arguments = {"analyze"}) {
    arguments.emplace_back("--stats");
    return game.solstrip(arguments).err.find("parsed ") != std::string::npos;
}

/// The report, which must be the one that no cache would give.
std::string report(const Game& game, Words arguments = {"analyze"}) {
    const std::string cached = game.solstrip(arguments).said();
    arguments.emplace_back("--no-cache");
    CHECK(cached == game.solstrip(arguments).said());
    return cached;
}

void addFlag(const Game& game, const std::string& flag) {
    const std::string name = "build/compile_commands.json";
    game.write(name, std::regex_replace(game.read(name), std::regex("-O0"), "-O0 " + flag));
}

std::vector<fs::path> entries(const Game& game) {
    return {fs::directory_iterator(game / "build/solstrip/cache"), {}};
}

} // namespace

TEST_CASE("the cache notices each kind of change") {
    const std::map<std::string, std::function<void(const Game&)>> changes{
        {"header", [](const Game& game) { game.edit("include/door.hpp", "#if defined", "#if !defined"); }},
        {"marker", [](const Game& game) { game.edit("include/door.hpp", "SOL_ONLY(gizmos)", ""); }},
        {"definition", [](const Game& game) { addFlag(game, "-DTICKS"); }},
        {"flag", [](const Game& game) { addFlag(game, "-ffast-math"); }},
        {"configuration", [](const Game& game) { game.write("solstrip.toml", "tags.icons.symbols = ['*::onStop']"); }},
        {"profile", [](const Game& game) { game.write("mine.toml", "extends = 'editor'"); }},
        {"profile's definition",
         [](const Game& game) { game.write("mine.toml", "extends = 'production'\ndefines.TICKS = 1"); }},
        {"deleted file", [](const Game& game) { fs::remove(game / "include/door.hpp"); }},
        {"shadowing header",
         [](const Game& game) { game.write("src/door.hpp", "#define TICKS\n" + game.read("include/door.hpp")); }},
        {"same size and time", [](const Game& game) {
             const auto time = fs::last_write_time(game / "src/door.cpp");
             game.edit("src/door.cpp", "angle = 90;", "/*gle = 9*/");
             fs::last_write_time(game / "src/door.cpp", time);
         }}};
    for (const auto& [name, change] : changes) {
        CAPTURE(name);
        const Game game;
        game.edit("include/door.hpp", "int angle = 0;", conditionalHook);
        game.write("mine.toml", "extends = 'production'");
        const Words analyze{"analyze", "--profile", "mine.toml"};
        const std::string before = report(game, analyze);
        CHECK_FALSE(parses(game, analyze));
        change(game);
        CHECK(report(game, analyze) != before);
    }
}

TEST_CASE("another build of solstrip does not use the cache") {
    const Game game;
    CHECK(parses(game));
    game.write("bin/solstrip", support::readFile(support::solstripBinary()) + "another");
    fs::permissions(game / "bin/solstrip", fs::perms::owner_all);
    CHECK_THAT(support::run({game / "bin/solstrip", "analyze", "-p", "build", "--stats"}, game / ".").err,
               containsText("not in the cache"));
}

TEST_CASE("a damaged entry, or a cache that cannot be written, changes no result") {
    const Game game;
    const std::string before = report(game);
    const double where = GENERATE(0.0, 0.01, 0.5, 0.999);
    const bool cut = GENERATE(false, true);
    for (const fs::path& entry : entries(game)) {
        std::string bytes = support::readFile(entry);
        const auto at = static_cast<std::size_t>(where * static_cast<double>(bytes.size()));
        if (!bytes.empty()) bytes[at] = static_cast<char>(~bytes[at]);
        support::writeFile(entry, cut ? bytes.substr(0, at) : bytes);
    }
    CHECK(parses(game));
    CHECK(report(game) == before);
    CHECK(report(game, {"analyze", "--cache", "/dev/full/cache"}) == before);
}

TEST_CASE("two runs at once share a cache") {
    const Game game;
    const std::string run = support::joinCommand({support::solstripBinary(), "analyze", "-p", "build"});
    support::mustRun({"sh", "-c", run + " > first & " + run + " > second; wait"}, game / ".");
    CHECK(game.read("first") == report(game));
    CHECK(game.read("second") == game.read("first"));
}

TEST_CASE("shards fill a cache that another checkout can use") {
    const support::Scratch merged;
    const Game game;
    const Game other;
    for (const Game* each : {&game, &other}) each->edit("build/compile_commands.json", "-O0", "-O1");
    for (const char* shard : {"1/2", "2/2"}) {
        const support::Scratch own;
        CHECK(parses(game, {"analyze", "--shard", shard, "--cache", own.path()}));
        fs::copy(own.path(), merged.path());
    }
    CHECK_FALSE(parses(other, {"analyze", "--cache", merged.path()}));
    CHECK(report(other, {"analyze", "--cache", merged.path()}) == report(game));
    CHECK(game.solstrip({"analyze", "--shard", "3/2"}).err ==
          "solstrip: error: --shard 3/2: give K/N with K from 1 to N, such as 1/4\n");
}

TEST_CASE("a source that is being edited is soon parsed alone, also behind a unity file") {
    const Game game;
    const std::string edited = GENERATE("src/main.cpp", "src/body.cpp");
    if (edited != "src/main.cpp") {
        game.write(edited, game.read("src/main.cpp"));
        game.write("src/main.cpp", "#include \"body.cpp\"\n");
    }
    game.solstrip({"analyze"});
    game.edit(edited, "90", "91");
    CHECK_THAT(game.solstrip({"analyze", "--stats"}).err, containsText("but not src/main.cpp: it is being edited"));
    game.edit(edited, "91", "92");
    CHECK_THAT(game.solstrip({"analyze", "--stats"}).err,
               containsText("parsed src/main.cpp in") && !containsText("door.cpp"));
}
