#include "judge.hpp"

#include "failure.hpp"
#include "mirror_check.hpp"
#include "program.hpp"
#include "report.hpp"
#include "self_check.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace conformance {
namespace {

fs::path markersFolder(Subject subject) {
    if (subject == Subject::caseAlone) return support::markersFolder();
    static const std::string printed = support::mustRun({support::solstripBinary(), "--print-include-dir"}).out;
    return llvm::StringRef(printed).trim().str();
}

support::Outcome runSolstrip(const Case& testCase, const Project& project, const fs::path& mirror,
                             const Words& more = {}) {
    Words command = testCase.one("expect") == "hooks" ? Words{support::solstripBinary(), "analyze"}
                                                      : Words{support::solstripBinary(), "strip", "--out", mirror};
    command.insert(command.end(), {"--config", project.root / "solstrip.toml", "-p", project.build(), "--profile",
                                   testCase.one("profile", "production"), "--format", "json"});
    command.insert(command.end(), more.begin(), more.end());
    return runBriefly(command, project.root);
}

void checkAgainstPlainScan(const Case& testCase, const Project& project, const fs::path& mirror,
                           const support::Outcome& done) {
    const auto written = support::snapshot(mirror);
    const support::Outcome plain = runSolstrip(testCase, project, mirror, {"--no-batch", "--no-cache"});
    require(plain.status == done.status && plain.out == done.out,
            "--no-batch reports otherwise:\n{:.1500}\nagainst\n{:.1500}", plain.said(), done.said());
    require(support::snapshot(mirror) == written, "--no-batch writes another mirror");
}

void checkOutcome(const Case& testCase, const Project& project, const support::Outcome& done) {
    static const std::map<std::string, std::set<int>> statuses{
        {"strips", {0}}, {"hooks", {0}}, {"either", {0, 1}}, {"refuses", {1}}, {"rejects", {2}}};
    for (const File& file : project.files)
        require(support::readFile(project.root / file.name) == file.text, "{} was changed", file.name);

    // The scratch folder's random name must not satisfy a `says`.
    const std::string said = llvm::join(llvm::split(done.said(), project.scratch.native()), "");
    const std::set<int>& allowed = statuses.at(testCase.one("expect"));
    if (!allowed.contains(done.status)) {
        const bool hasErrors = done.status == 1 && done.out.starts_with('{');
        require(false, "exit {}, expected {}:\n{:.1500}", done.status, fmt::join(allowed, " or "),
                hasErrors ? llvm::join(Report::parse(done.out).messages, "\n") : done.err);
    }
    for (const std::string& text : testCase.all("says"))
        require(llvm::StringRef(said).contains(text), "the message lacks '{}':\n{:.1500}", text, said);
}

std::set<std::string> errorCodes(const Report& report) {
    std::set<std::string> codes;
    for (const auto& [file, line, code] : report.errors) codes.insert(code);
    return codes;
}

void checkErrors(const Case& testCase, const Report& report) {
    const std::string got = llvm::join(report.messages, "\n");
    for (const Mark& mark : testCase.marks("error"))
        require(report.errors.contains(mark), "no error {}; got:\n{}", mark, got);
    for (const std::string& code : testCase.all("code"))
        require(errorCodes(report).contains(code), "no {} error; got:\n{}", code, got);
}

void checkHooks(const Case& testCase, const Report& report) {
    require(report.warnings == testCase.marks("warning"), "warnings {}, expected {}", report.warnings,
            testCase.marks("warning"));
    require(report.hooks == testCase.hooks(), "hooks {}, expected {}", report.hooks, testCase.hooks());
}

Verdict acceptRefusal(const Report& report) {
    const std::set<std::string> codes = errorCodes(report);
    const std::string why = llvm::join(report.messages, "\n");
    require(!codes.empty() && std::ranges::includes(std::set<std::string>{"leak", "unsafe"}, codes),
            "refused with {}:\n{}", codes, why);
    return {Result::refused, why};
}

Verdict checkSolstrip(const Case& testCase, const Project& project, const Words& keptLines) {
    const fs::path mirror = project.scratch / "mirror";
    const support::Outcome done = runSolstrip(testCase, project, mirror);
    checkOutcome(testCase, project, done);
    require(done.status == 0 || !fs::exists(mirror) || fs::is_empty(mirror), "a refused run wrote into the mirror");

    const std::string expect = testCase.one("expect");
    if (expect == "rejects") return {};
    checkAgainstPlainScan(testCase, project, mirror, done);
    const Report report = Report::parse(done.out);
    if (expect == "refuses")
        checkErrors(testCase, report);
    else if (expect == "hooks")
        checkHooks(testCase, report);
    else if (done.status == 1)
        return acceptRefusal(report);
    else
        checkMirror(project, mirror, keptLines);
    return {};
}

} // namespace

Verdict judge(const Case& testCase, Subject subject) {
    try {
        if (llvm::is_contained(testCase.words("disguise"), "gcc-flags") && compilerIsClang())
            return {Result::skipped, "only GCC knows its flags"};
        const support::Scratch scratch;
        const Project project = layOut(testCase, scratch.path(), markersFolder(subject));
        const Words keptLines = checkCaseItself(testCase, project);
        return subject == Subject::solstrip ? checkSolstrip(testCase, project, keptLines) : Verdict{};
    } catch (const std::exception& error) {
        return {Result::failed, error.what()};
    }
}

} // namespace conformance
