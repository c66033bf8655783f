#include "catch.hpp"
#include "game.hpp"

#include <nlohmann/json.hpp>

namespace {

using nlohmann::json;

/// Later versions may add keys, so only those of `wanted` are compared.
void checkHolds(const json& found, const json& wanted) {
    for (const auto& item : wanted.items()) CHECK(found.at(item.key()) == item.value());
}

} // namespace

TEST_CASE("analyze lists the hooks and what is stripped") {
    const auto done = Game().solstrip({"analyze"});
    CHECK(done.status == 0);
    CHECK(done.err.empty());
    CHECK(done.out == R"(Behaviours and their hooks; those in brackets are empty, and not registered:
  game::Door  onStart [onStop]

Stripped:
  game::Door::gizmoCount  gizmos        marked     include/door.hpp:14

production: 2 sources, 1 behaviour with 1 hook, 1 declaration stripped, 0 errors, 0 warnings
)");
}

TEST_CASE("a leak reads like a compiler's error") {
    const Game game;
    game.addLeak();
    const auto done = game.solstrip({"analyze"});
    CHECK(done.status == 1);
    CHECK(done.out.substr(done.out.find("src/main.cpp")) ==
          R"(src/main.cpp:5:24: error: 'main' ships, but needs the result of 'game::Door::gizmoCount' [leak]
    5 |     door.angle += door.gizmoCount();
      |                        ^~~~~~~~~~
include/door.hpp:14:5: note: 'game::Door::gizmoCount' is marked 'gizmos' here
note: give it a value with SOL_ONLY_OR(gizmos, 0), or move the use into SOL_BLOCK(gizmos)
production: 2 sources, 1 behaviour with 1 hook, 1 declaration stripped, 1 error, 0 warnings
)");
}

TEST_CASE("a profile that strips nothing has no leak") {
    const Game game;
    game.addLeak();
    const auto done = game.solstrip({"analyze", "--profile", "editor"});
    CHECK(done.status == 0);
    CHECK_THAT(done.out, containsText("0 declarations stripped, 0 errors"));
}

TEST_CASE("the JSON report has the documented shape, on exit 1 too") {
    const Game game;
    game.addLeak();
    const auto done = game.solstrip({"analyze", "--format", "json"});
    CHECK(done.status == 1);
    const json report = json::parse(done.out);
    CHECK(report.at("schema") == 1);
    for (const char* list : {"behaviours", "stripped", "diagnostics"}) REQUIRE(report.at(list).size() == 1);

    checkHolds(report["behaviours"][0], R"({
        "name": "game::Door", "file": "include/door.hpp", "line": 10, "abstract": false,
        "hooks": [{"name": "onStart", "defined_in": "game::Door", "empty": false},
                  {"name": "onStop", "defined_in": "game::Door", "empty": true}]})"_json);
    checkHolds(report["stripped"][0], R"({
        "name": "game::Door::gizmoCount", "kind": "method", "tag": "gizmos",
        "file": "include/door.hpp", "line": 14, "reason": "marked"})"_json);
    checkHolds(report["diagnostics"][0], R"({
        "code": "leak", "severity": "error", "file": "src/main.cpp", "line": 5, "column": 24,
        "message": "'main' ships, but needs the result of 'game::Door::gizmoCount'"})"_json);
}
