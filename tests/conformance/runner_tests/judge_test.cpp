// The runner is judged here: each way in which a solstrip can be wrong must fail the case, for that reason.

#include "catch.hpp"
#include "runner/judge.hpp"
#include "support/scratch.hpp"

#include <cstdlib>

namespace {

namespace fs = std::filesystem;
using conformance::Result;

constexpr std::string_view program = R"(//--- main.cpp
#include <cstdio>
void drawGONE() { std::puts("editor: draw"); } // error: leak
int main() {
    drawGONE();
    std::puts("game");
}
)";

/// Stands in for solstrip: each test composes its behaviour from these functions.
constexpr std::string_view prelude = R"sh(#!/bin/sh
[ "$1" = --print-include-dir ] && exec pwd
out=$3
mirror() {
    mkdir "$out"
    sed "$1" main.cpp >"$out/main.cpp"
    sed "s|$PWD/main.cpp|$out/main.cpp|g; $2" build/compile_commands.json >"$out/compile_commands.json"
}
report() { echo "{\"behaviours\": [$2], \"diagnostics\": [$1]}"; }
refuse() {
    report "{\"severity\": \"error\", \"code\": \"$1\", \"file\": \"main.cpp\", \"line\": $2, \"message\": \"no\"}"
    exit 1
}
)sh";

conformance::Case caseOf(const std::string& directives, std::string_view files = program) {
    return conformance::Case::parse("// about: the runner\n// expect: " + directives + '\n' + std::string(files));
}

conformance::Verdict judgeWith(const std::string& directives, const std::string& solstrip) {
    const support::Scratch scratch;
    const fs::path script = scratch.write("solstrip", std::string(prelude) + solstrip);
    fs::permissions(script, fs::perms::owner_all);
    setenv("SOLSTRIP", script.c_str(), 1);
    return judge(caseOf(directives), conformance::Subject::solstrip);
}

void checkFails(const conformance::Verdict& verdict, const std::string& reason) {
    CHECK(verdict.result == Result::failed);
    CHECK_THAT(verdict.why, containsText(reason));
}

} // namespace

TEST_CASE("a right answer passes") {
    CHECK(judgeWith("strips", "mirror /GONE/d; report").result == Result::passed);
    CHECK(judgeWith("refuses", "refuse leak 2").result == Result::passed);
    CHECK(judgeWith("either", "refuse unsafe 4").result == Result::refused);
}

TEST_CASE("a wrong mirror fails") {
    checkFails(judgeWith("strips", "mirror '/GONE/d; /game/d'; report"), "WRONG BEHAVIOUR");
    checkFails(judgeWith("either", "mirror '/^    drawGONE/d'; report"), "still in the binary");
    checkFails(judgeWith("strips", "mirror /editor/d; report"), "does not compile");
    checkFails(judgeWith("strips", "mirror /GONE/d 's/ -g / /'; report"), "loosens the user's flags");
    checkFails(judgeWith("strips", "mirror /GONE/d; echo >>main.cpp; report"), "main.cpp was changed");
}

TEST_CASE("a wrong refusal fails") {
    checkFails(judgeWith("strips", "refuse leak 2"), "exit 1, expected 0");
    checkFails(judgeWith("either", "refuse parse 2"), "refused with");
    checkFails(judgeWith("refuses", "refuse leak 3"), "no error");
    checkFails(judgeWith("refuses\n// code: unsafe", "refuse leak 2"), "no unsafe error");
    checkFails(judgeWith("refuses", "mirror /GONE/d; refuse leak 2"), "wrote into the mirror");
    checkFails(judgeWith("rejects\n// says: no such profile", "exit 2"), "the message lacks");
}

TEST_CASE("wrong hooks fail") {
    const std::string report = R"(report '' '{"name": "Door", "hooks": [{"name": "onStart", "empty": true}]}')";
    CHECK(judgeWith("hooks\n// hooks: Door = onStart!", report).result == Result::passed);
    checkFails(judgeWith("hooks\n// hooks: Door = onStart", report), "onStart!");
}

TEST_CASE("a case that cannot fail, or is mistaken, fails") {
    const auto alone = [](const conformance::Case& testCase) {
        return judge(testCase, conformance::Subject::caseAlone);
    };
    checkFails(alone(caseOf("strips\n// flag: -O2")), "unknown directive 'flag'");
    checkFails(alone(caseOf("strips", "//--- main.cpp\nint main() {}\n")), "prints nothing");
    checkFails(alone(caseOf("strips", "//--- main.cpp\n#include <cstdio>\nint main() { std::puts(\"a\"); }\n")),
               "holds no GONE");
    checkFails(alone(caseOf("refuses", "//--- main.cpp\nint main() {}\n")), "no `// error:`");
}
