#include "catch.hpp"
#include "wired_project.hpp"

namespace {

/// Why the configure fails.
std::string refusal(const std::string& commands, const std::string& profile = "production") {
    const WiredProject project("add_executable(game main.cpp)\n" + commands);
    project.write("main.cpp", "int main() {}\n");
    const support::Outcome outcome = project.tryConfigure({"-DSOLSTRIP_PROFILE=" + profile});
    CHECK(outcome.status != 0);
    return support::unwrapped(outcome.err);
}

} // namespace

TEST_CASE("there is no default profile") {
    CHECK_THAT(refusal("solstrip_target(game)", ""),
               containsText("is not set") && containsText("debug, editor, production"));
    CHECK_THAT(refusal("solstrip_target(game)", "prodcution"), containsText("'prodcution', which is no profile"));
}

TEST_CASE("solstrip_target refuses what it cannot strip") {
    CHECK_THAT(refusal("solstrip_target(gaem)"), containsText("there is no target 'gaem'"));
    CHECK_THAT(refusal("solstrip_target(game CONFIG lost.toml)"), containsText("lost.toml, does not exist"));
    CHECK_THAT(refusal("solstrip_target(game REGISTRY Registry)"), containsText("Usage: solstrip_target("));
    CHECK_THAT(refusal("add_library(part STATIC main.cpp)\nsolstrip_target(part)"), containsText("Name the program"));
    CHECK_THAT(refusal("add_library(part SHARED main.cpp)\nsolstrip_target(part)\ntarget_link_libraries(game part)"),
               containsText("'game' is not stripped, but links 'part'"));
}
