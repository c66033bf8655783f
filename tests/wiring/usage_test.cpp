#include "catch.hpp"
#include "wired_project.hpp"

#include <regex>

namespace {

using Catch::Contains;

/// Why the configure fails, without the line breaks that CMake puts in a message.
std::string refusal(const std::string& commands, const std::string& profile = "production") {
    const WiredProject project("add_executable(game main.cpp)\n" + commands);
    project.write("main.cpp", "int main() {}\n");
    const support::Outcome outcome = project.tryConfigure({"-DSOLSTRIP_PROFILE=" + profile});
    CHECK(outcome.status != 0);
    return std::regex_replace(outcome.err, std::regex("\\s+"), " ");
}

} // namespace

TEST_CASE("there is no default profile") {
    CHECK_THAT(refusal("solstrip_target(game)", ""), Contains("is not set") && Contains("debug, editor, production"));
    CHECK_THAT(refusal("solstrip_target(game)", "prodcution"), Contains("'prodcution', which is no profile"));
}

TEST_CASE("solstrip_target refuses what it cannot strip") {
    CHECK_THAT(refusal("solstrip_target(gaem)"), Contains("there is no target 'gaem'"));
    CHECK_THAT(refusal("solstrip_target(game CONFIG lost.toml)"), Contains("lost.toml, does not exist"));
    CHECK_THAT(refusal("solstrip_target(game REGISTRY Registry)"), Contains("Usage: solstrip_target("));
    CHECK_THAT(refusal("add_library(part STATIC main.cpp)\nsolstrip_target(part)"), Contains("Name the program"));
    CHECK_THAT(refusal("add_library(part SHARED main.cpp)\nsolstrip_target(part)\ntarget_link_libraries(game part)"),
               Contains("'game' is not stripped, but links 'part'"));
}
