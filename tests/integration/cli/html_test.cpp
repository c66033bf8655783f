#include "catch.hpp"
#include "game.hpp"
#include "support/paths.hpp"

namespace {

/// Opens the page in Chromium, runs one function of html_checks.js on it, and returns what that found wrong.
std::string inBrowser(const Game& game, const std::string& page, const std::string& check) {
    const std::string checks = support::readFile(support::sourceRoot() / "tests/integration/cli/html_checks.js");
    game.write("page.html", page + "<script>" + checks + "runCheck(" + check + ");</script>");
    const std::string home = game / "browser";
    // The sandbox does not start under root, as in a container.
    const std::string dom =
        support::mustRun({"HOME=" + home, "chromium", "--headless", "--no-sandbox", "--disable-gpu",
                          "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                          "--user-data-dir=" + home, "--window-size=1280,800", "--virtual-time-budget=10000",
                          "--dump-dom", game / "page.html"})
            .out;
    const std::size_t start = dom.find("<body>") + std::string_view("<body>").size();
    return dom.substr(start, dom.find("</body>") - start);
}

} // namespace

TEST_CASE("the HTML report shows hooks, sources and bytes saved, and can be searched") {
    const Game game;
    game.edit("include/door.hpp", "};\n}", "};\nstruct Gate : Door {};\n}");
    game.write("src/door.cpp", "\xEF\xBB\xBF#include \"door.hpp\"\r\n"
                               "// </script><img src=x onerror=\"document.title='ran'\"><!--<script> &amp; é \xFF\r\n"
                               "SOL_ONLY(icons) char icon[4000] = {1};\r\n"
                               "SOL_EDITOR_ONLY_OR(false) bool isEditing() { return true; }\r\n"
                               "void game::Door::onStart() {\r\n"
                               "    angle = isEditing();\r\n"
                               "    SOL_BLOCK(editor) {\r\n"
                               "        angle *= angle + 3;\r\n"
                               "    }\r\n"
                               "}\r\n"
                               "int game::Door::gizmoCount() const { return 2; }");
    game.buildBoth("whole", "stripped");
    const auto compare = [&](const std::string& before, const std::string& after) {
        return game.solstrip({"analyze", "--format", "html", "--before", before, "--after", after});
    };
    const auto done = compare("whole", "stripped");
    REQUIRE(done.status == 0);
    CHECK(inBrowser(game, done.out, "checkViews") == "passed");
    CHECK_THAT(done.out, !containsText((game / "").parent_path().string()));

    CHECK_THAT(compare("stripped", "whole").err, containsText("give the whole binary first"));
    support::mustRun({"strip", game / "stripped"});
    CHECK_THAT(compare("whole", "stripped").err, containsText("stripped has no symbols to measure"));
}

TEST_CASE("the HTML report opens on its errors, and shows a long list in parts") {
    const Game game;
    game.addLeak();
    std::string many;
    for (int index = 0; index < 400; ++index) many += "SOL_EDITOR_ONLY void tool" + std::to_string(index) + "();\n";
    game.write("src/door.cpp", game.read("src/door.cpp") + many);
    const auto done = game.solstrip({"analyze", "--format", "html"});
    CHECK(done.status == 1);
    CHECK(inBrowser(game, done.out, "checkErrors") == "passed");
}
