#include "catch.hpp"
#include "game.hpp"

#include <nlohmann/json.hpp>

namespace {

using Json = nlohmann::json;
using support::Words;

/// The results, once what every log must have is checked.
Json resultsOf(const Game& game, Words arguments, int status) {
    arguments.insert(arguments.end(), {"--format", "sarif"});
    const auto done = game.solstrip(arguments);
    CHECK(done.status == status);
    const Json log = Json::parse(done.out);
    CHECK(log.at("version") == "2.1.0");
    const Json& run = log.at("runs").at(0);
    CHECK(run.at("originalUriBaseIds").at("SRCROOT").at("uri") == "file://" + (game / "").string());
    const Json& rules = run.at("tool").at("driver").at("rules");
    for (const Json& result : run.at("results")) {
        const auto describes = [&](const Json& rule) { return rule.at("id") == result.at("ruleId"); };
        CHECK(std::count_if(rules.begin(), rules.end(), describes) == 1);
    }
    return run.at("results");
}

/// Each as `file:line: rule: message`, up to the remedy.
Words summaries(const Json& results) {
    Words lines;
    for (const Json& result : results) {
        const Json& place = result.at("locations").at(0).at("physicalLocation");
        const std::string text = result.at("message").at("text");
        lines.push_back(place.at("artifactLocation").at("uri").get<std::string>() + ":" +
                        place.at("region").at("startLine").dump() + ": " + result.at("ruleId").get<std::string>() +
                        ": " + text.substr(0, text.find(';')));
    }
    return lines;
}

} // namespace

TEST_CASE("a diagnostic in SARIF has its place in characters, its chain and its remedy") {
    const Game game;
    CHECK(resultsOf(game, {"analyze"}, 0) == Json::array());
    game.write("src/é #1.hpp", "SOL_ONLY(icons) double icon();\n/* é */ double name() { return icon(); }\n");
    game.edit("src/door.cpp", "void game::", "#include \"é #1.hpp\"\nvoid game::");
    CHECK(resultsOf(game, {"analyze"}, 1) == Json::parse(R"json([{
        "ruleId": "leak", "level": "error",
        "message": {"text": "'name' ships, but needs the result of 'icon'; give it a value with SOL_ONLY_OR(icons, {{}}), or move the use into SOL_BLOCK(icons)"},
        "locations": [{"physicalLocation": {
            "artifactLocation": {"uri": "src/%C3%A9%20%231.hpp", "uriBaseId": "SRCROOT"},
            "region": {"startLine": 2, "startColumn": 32, "endColumn": 36}}}],
        "relatedLocations": [{"id": 0, "message": {"text": "'icon' is marked 'icons' here"}, "physicalLocation": {
            "artifactLocation": {"uri": "src/%C3%A9%20%231.hpp", "uriBaseId": "SRCROOT"},
            "region": {"startLine": 1, "startColumn": 1}}}]}])json"));
}

TEST_CASE("a lock difference in SARIF stands on the line of the override") {
    const Game game;
    CHECK(summaries(resultsOf(game, {"check"}, 1)) == Words{"hooks.lock:1: lock: hooks.lock does not exist"});
    CHECK(resultsOf(game, {"check", "--update"}, 0).empty());
    CHECK(resultsOf(game, {"check"}, 0).empty());

    game.write("hooks.lock", "# hooks.lock format 1 profile production\n\ngame::Crate:\ngame::Door: onStop onUpdate\n");
    game.edit("include/door.hpp", "};\n}", "};\nstruct Gate : Door {};\nstruct Rock : Behaviour {};\n}");
    CHECK(
        summaries(resultsOf(game, {"check"}, 1)) ==
        Words{"hooks.lock:3: lock: the lock lists the behaviour 'game::Crate', which is gone",
              "include/door.hpp:12: lock: 'game::Door' has the hook 'onStart', which the lock does not list",
              "include/door.hpp:13: lock: the lock lists the hook 'onStop' of 'game::Door', which is now empty",
              "include/door.hpp:10: lock: the lock lists the hook 'onUpdate' of 'game::Door', which is not overridden",
              "include/door.hpp:12: lock: 'game::Gate' has the hook 'onStart', which the lock does not list",
              "include/door.hpp:17: lock: the lock does not list the behaviour 'game::Rock'"});
}

TEST_CASE("a trace in SARIF stands at the stripped code") {
    const Game game;
    CHECK(summaries(resultsOf(game, {"verify", game.compile("build").front()}, 1)) ==
          Words{"include/door.hpp:14: trace: the symbol 'game::Door::gizmoCount() const' of this stripped code is in "
                "build0.o"});
}
