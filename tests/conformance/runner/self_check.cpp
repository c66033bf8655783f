#include "self_check.hpp"

#include "failure.hpp"
#include "program.hpp"
#include "report.hpp"
#include "support/paths.hpp"
#include "vtables.hpp"

#include <algorithm>

namespace conformance {
namespace {

void checkDirectives(const Case& testCase) {
    const std::set<std::string> known{"about", "code",   "disguise", "expect",  "flags",
                                      "hooks", "oracle", "prints",   "profile", "says"};
    for (const auto& [name, value] : testCase.directives) require(known.contains(name), "unknown directive '{}'", name);
    require(!testCase.one("about").empty(), "no `about`");

    const std::string expect = testCase.one("expect");
    if (expect == "rejects")
        require(!testCase.all("says").empty(), "no `says`");
    else if (expect == "refuses")
        require(!testCase.marks("error").empty() || !testCase.one("code").empty(), "no `// error:` and no `code`");
    else
        require(expect == "strips" || expect == "either" || expect == "hooks", "unknown expectation '{}'", expect);
}

bool isMeantToBuild(const Case& testCase) {
    const auto isParseError = [](const Mark& mark) { return std::get<2>(mark) == "parse"; };
    return testCase.one("expect") != "rejects" && testCase.one("code") != "parse" &&
           std::ranges::none_of(testCase.marks("error"), isParseError);
}

void checkAgainstGcc(const Case& testCase, const Project& project) {
    const HookTable found = hooksByGcc(readDatabase(project.build()), testCase.words("oracle"));
    for (const auto& [behaviour, hooks] : withoutEmptiness(testCase.hooks())) {
        require(found.contains(behaviour), "GCC knows no behaviour {}", behaviour);
        require(found.at(behaviour) == hooks, "GCC gives {} {}, the case {}", behaviour, found.at(behaviour), hooks);
    }
}

} // namespace

bool compilerIsClang() {
    static const bool isClang =
        support::mustRun({support::compiler(), "--version"}).out.find("clang") != std::string::npos;
    return isClang;
}

Words checkCaseItself(const Case& testCase, const Project& project) {
    checkDirectives(testCase);
    if (!isMeantToBuild(testCase)) return {};

    const Program full = buildAndRun(project.build(), project.scratch / "full");
    Words keptLines = testCase.all("prints");
    if (keptLines.empty())
        std::ranges::copy_if(full.lines, std::back_inserter(keptLines),
                             [](const std::string& line) { return !line.starts_with("editor:"); });

    if (const std::string expect = testCase.one("expect"); expect == "strips" || expect == "either") {
        require(!keptLines.empty(), "the program prints nothing that must survive");
        require(!full.goneWords.empty(), "the full build holds no GONE");
    }
    if (!testCase.one("oracle").empty() && !compilerIsClang()) checkAgainstGcc(testCase, project);
    return keptLines;
}

} // namespace conformance
