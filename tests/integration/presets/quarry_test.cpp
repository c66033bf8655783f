// What holds between the builds of the presets, all of which must be there.

#include "catch.hpp"
#include "support/command.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

#include <llvm/ADT/StringRef.h>

namespace {

using support::mustRun;

std::string programOf(const std::string& preset, const std::string& name) {
    return support::sourceRoot() / "build" / preset / "bin" / name;
}

std::string stateLine(const std::string& preset, const support::Words& more = {}) {
    support::Words command{programOf(preset, "quarry"), "--headless", "--ticks", "2000", "--mode", "play"};
    command.insert(command.end(), more.begin(), more.end());
    const std::string out = mustRun(command).out;
    const std::string last = out.substr(out.rfind('\n', out.size() - 2) + 1);
    REQUIRE(last.starts_with("state "));
    return last;
}

bool shows(support::Words tool, const std::string& preset, llvm::StringRef word) {
    tool.push_back(programOf(preset, "quarry"));
    return llvm::StringRef(mustRun(tool).out).contains_insensitive(word);
}

std::string solstripSays(const std::string& preset, const std::string& verb) {
    return mustRun({programOf(preset, "solstrip"), verb, "samples/quarry", "-p", "build/" + preset, "--target",
                    "quarry", "--format", "json"},
                   support::sourceRoot())
        .out;
}

} // namespace

TEST_CASE("quarry ends in one state in all profiles, and in another for another seed") {
    const std::string state = stateLine("production");
    CHECK(stateLine("debug") == state);
    CHECK(stateLine("editor") == state);

    const std::string reseeded = stateLine("production", {"--seed", "12345"});
    CHECK(reseeded != state);
    CHECK(stateLine("editor", {"--seed", "12345"}) == reseeded);
}

TEST_CASE("the editor's code is in the editor binary and not in production's") {
    const auto tool = GENERATE(support::Words{"nm", "-C"}, support::Words{"strings", "-a"});
    const auto word = GENERATE(as<std::string>(), "gizmo", "introspection", "headIcon", "ImGui", "console", "toml");
    CAPTURE(tool, word);
    CHECK(shows(tool, "editor", word));
    CHECK_FALSE(shows(tool, "production", word));
    CHECK(shows(tool, "production", "Door")); // or the line above would hold for any binary without symbols
}

TEST_CASE("verify fails on the editor's binary and passes on production's") {
    const auto verify = [](const std::string& preset) {
        return support::run(
            {programOf("production", "solstrip"), "verify", programOf(preset, "quarry"), "samples/quarry"},
            support::sourceRoot());
    };
    const auto editor = verify("editor");
    CHECK(editor.status == 1);
    CHECK_THAT(editor.out, containsText("quarry::Door::onDrawGizmos"));
    CHECK(verify("production").status == 0);
}

TEST_CASE("a recording made in the editor build replays in production") {
    const support::Scratch folder;
    const std::string file = folder / "run.replay";
    const std::string state = stateLine("editor", {"--seed", "77", "--record", file});
    CHECK(mustRun({programOf("production", "quarry"), "--headless", "--replay", file}).out.ends_with(state));
}

TEST_CASE("an installed game has the pack in production, and otherwise the maps") {
    const std::string preset = GENERATE("editor", "production");
    const support::Scratch prefix;
    mustRun({"cmake", "--install", "build/" + preset, "--prefix", prefix.path(), "--component", "quarry"},
            support::sourceRoot());
    CHECK(std::filesystem::exists(prefix / "share/quarry/maps.pack") == (preset == "production"));
    CHECK(std::filesystem::exists(prefix / "share/quarry/maps") == (preset == "editor"));
    CHECK(mustRun({prefix / "bin/quarry", "--headless", "--ticks", "2000", "--mode", "play"})
              .out.ends_with(stateLine(preset)));
}

TEST_CASE("only production refuses the editor's modes") {
    const auto mode = GENERATE(as<std::string>(), "edit", "debug");
    const auto statusIn = [&](const std::string& preset) {
        return support::run({programOf(preset, "quarry"), "--headless", "--ticks", "1", "--mode", mode}).status;
    };
    CHECK(statusIn("editor") == 0);
    CHECK(statusIn("production") == 2);
}

TEST_CASE("solstrip reports the same on the editor build as on production's") {
    const auto verb = GENERATE(as<std::string>(), "analyze", "check");
    const std::string report = solstripSays("production", verb);
    CHECK_THAT(report, containsText("quarry::Door::onDrawGizmos"));
    CHECK(solstripSays("editor", verb) == report);
}

TEST_CASE("the server links no SDL, draws nothing, and ends in the same state") {
    for (const auto& [tool, word] : {std::pair("ldd", "SDL"), {"nm", "onDraw"}}) {
        CHECK(shows({tool}, "production", word));
        CHECK_FALSE(shows({tool}, "server-test", word));
    }
    CHECK(mustRun({programOf("server-test", "quarry"), "--ticks", "2000"}).out.ends_with(stateLine("production")));
}
