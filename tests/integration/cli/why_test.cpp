#include "catch.hpp"
#include "game.hpp"

#include <nlohmann/json.hpp>

TEST_CASE("why follows a helper back to the marker") {
    const Game game;
    game.edit("src/door.cpp", "int game::Door::gizmoCount() const { return 2; }",
              "static int handles() { return 2; }\nint game::Door::gizmoCount() const { return handles(); }");
    const auto done = game.solstrip({"why", "handles"});
    CHECK(done.status == 0);
    CHECK(done.out ==
          "src/door.cpp:3:12: 'handles' is stripped (helper, gizmos)\n"
          "  src/door.cpp:4:45: note: 'handles' is used by stripped code alone, as here in 'game::Door::gizmoCount'\n"
          "  include/door.hpp:14:5: note: 'game::Door::gizmoCount' is marked 'gizmos' here\n");
}

TEST_CASE("why follows kept code back to main") {
    const Game game;
    game.edit("src/main.cpp", "int main() {", "static int limit() { return 90; }\nint main() { limit();");
    CHECK(game.solstrip({"why", "limit"}).out ==
          "src/main.cpp:2:12: 'limit' is kept\n"
          "  src/main.cpp:3:14: note: 'limit' is used by 'main'\n"
          "  src/main.cpp:3:5: note: 'main' is reached from outside the project's code\n");
}

TEST_CASE("why takes the last parts of a name, and suggests one for a typo") {
    const Game game;
    const auto answers =
        nlohmann::json::parse(game.solstrip({"why", "Door::gizmoCount", "--format", "json"}).out).at("answers");
    REQUIRE(answers.size() == 1);
    CHECK(answers[0].at("name") == "game::Door::gizmoCount");
    CHECK(answers[0].at("status") == "marked");

    const auto typo = game.solstrip({"why", "game::Dor"});
    CHECK(typo.status == 2);
    CHECK(typo.err == "solstrip: error: the project declares no 'game::Dor'; the nearest name is 'game::Door'\n");
    CHECK_THAT(game.solstrip({"why", "Door::angel"}).err, containsText("the nearest name is 'Door::angle'"));
}
