#include "program.hpp"
#include "runner/batch.hpp"
#include "support/paths.hpp"
#include "support/scratch.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace {

namespace fs = std::filesystem;
using conformance::Result;
using generated::Kind;

struct Options {
    std::uint64_t firstSeed = 1;
    std::size_t count = 50;
    std::string saveTo = "generated-cases";
    bool print = false;
    conformance::BatchOptions batch;
};

/// How many programs of each kind had each result.
class Tally {
public:
    void add(Kind kind, Result result) { ++counts_[{kind, result}]; }

    /// Prints the figures, and returns whether they are good enough.
    bool conclude() {
        const int refused = count(Kind::strippable, Result::refused);
        fmt::print("strippable: {}, refused {}\n", total(Kind::strippable), refused);
        fmt::print("hazardous:  {}, refused {}\n", total(Kind::hazardous), count(Kind::hazardous, Result::refused));
        fmt::print("leaking:    {}\n", total(Kind::leaking));
        const bool refusesTooMany = refused * 10 > total(Kind::strippable);
        if (refusesTooMany) fmt::print("FAIL: more than one strippable program in ten was refused\n");
        fmt::print("{} passed, {} failed\n", total(Result::passed) + total(Result::refused), total(Result::failed));
        return total(Result::failed) == 0 && !refusesTooMany;
    }

private:
    int count(Kind kind, Result result) { return counts_[{kind, result}]; }

    template <class KindOrResult> int total(KindOrResult wanted) const {
        int sum = 0;
        for (const auto& [key, number] : counts_)
            if (std::get<KindOrResult>(key) == wanted) sum += number;
        return sum;
    }

    std::map<std::pair<Kind, Result>, int> counts_;
};

/// A refusal of one strippable program is counted rather than failed, though its saved case does expect `strips`.
conformance::Case lenientCase(const generated::Program& program) {
    conformance::Case parsed = conformance::Case::parse(program.text);
    if (program.kind == Kind::strippable) parsed.directives.find("expect")->second = "either";
    return parsed;
}

bool judgePrograms(const generated::Grammar& grammar, const Options& options) {
    const auto programAt = [&](std::size_t at) { return generate(grammar, options.firstSeed + at); };
    Tally tally;
    conformance::judgeAll(
        options.count, options.batch, [&](std::size_t at) { return lenientCase(programAt(at)); },
        [&](std::size_t at, const conformance::Verdict& verdict) {
            const generated::Program program = programAt(at);
            tally.add(program.kind, verdict.result);
            const bool failed = verdict.result == Result::failed;
            if (!failed && (verdict.result != Result::refused || program.kind != Kind::strippable)) return;

            const std::uint64_t seed = options.firstSeed + at;
            const fs::path file = fs::absolute(options.saveTo) / fmt::format("seed-{}.case", seed);
            support::writeFile(file, program.text);
            fmt::print("{} seed {}, saved as {}\n{}\n", failed ? "FAIL" : "REFUSED", seed, file.string(), verdict.why);
        });
    return tally.conclude();
}

} // namespace

int main(int argc, char** argv) try {
    Options options;
    CLI::App app("Holds solstrip to its promise on random programs. The variables SOLSTRIP and CXX choose the tools.");
    app.option_defaults()->always_capture_default();
    app.add_option("--seed", options.firstSeed, "The first program's seed")->envname("SOLARIS_GENERATED_SEED");
    app.add_option("--count", options.count, "How many programs")
        ->envname("SOLARIS_GENERATED_COUNT")
        ->check(CLI::PositiveNumber);
    app.add_option("--save-to", options.saveTo, "The folder for programs that fail or are wrongly refused");
    app.add_flag("--print", options.print, "Print the first program as a .case file, and stop");
    app.add_flag("--self-check", options.batch.selfCheck, "Check the programs themselves, without solstrip");
    app.add_option("-j", options.batch.jobs, "Programs at a time; 0 for one a core");
    CLI11_PARSE(app, argc, argv);

    const generated::Grammar grammar(support::sourceRoot() / "tests/generated/grammar");
    if (!options.print) return judgePrograms(grammar, options) ? 0 : 1;
    fmt::print("{}", generate(grammar, options.firstSeed).text);
} catch (const std::exception& error) {
    fmt::print(stderr, "run_generated: {}\n", error.what());
    return 2;
}
