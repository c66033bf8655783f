#include "runner/batch.hpp"
#include "support/scratch.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace {

namespace fs = std::filesystem;
using conformance::Result;

constexpr int allSkipped = 77; // SKIP_RETURN_CODE in CMakeLists.txt

std::vector<fs::path> findCases(const support::Words& paths) {
    std::set<fs::path> cases;
    for (const std::string& path : paths) {
        if (!fs::is_directory(path)) {
            cases.insert(path);
            continue;
        }
        for (const fs::path& file : fs::recursive_directory_iterator(path))
            if (file.extension() == ".case") cases.insert(file);
    }
    if (cases.empty()) throw std::runtime_error("no .case file there");
    return {cases.begin(), cases.end()};
}

int runCases(const std::vector<fs::path>& cases, const conformance::BatchOptions& options) {
    std::map<Result, int> counts;
    conformance::judgeAll(
        cases.size(), options, [&](std::size_t at) { return conformance::Case::parse(support::readFile(cases[at])); },
        [&](std::size_t at, const conformance::Verdict& verdict) {
            ++counts[verdict.result];
            if (verdict.result == Result::failed) fmt::print("FAIL {}: {}\n", cases[at].string(), verdict.why);
        });
    const int passed = counts[Result::passed] + counts[Result::refused];
    fmt::print("{} passed, {} failed, {} skipped\n", passed, counts[Result::failed], counts[Result::skipped]);
    if (counts[Result::failed] > 0) return 1;
    return passed > 0 ? 0 : allSkipped;
}

} // namespace

int main(int argc, char** argv) try {
    support::Words paths;
    conformance::BatchOptions options;
    CLI::App app("Runs conformance cases against solstrip. The variables SOLSTRIP and CXX choose the programs.");
    app.add_option("paths", paths, ".case files, or folders of them")->required()->check(CLI::ExistingPath);
    app.add_flag("--self-check", options.selfCheck, "Check the cases themselves, without solstrip");
    app.add_option("-j", options.jobs, "Cases at a time (default: one a core)");
    CLI11_PARSE(app, argc, argv);
    return runCases(findCases(paths), options);
} catch (const std::exception& error) {
    fmt::print(stderr, "run_cases: {}\n", error.what());
    return 2;
}
