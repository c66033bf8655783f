#include "cli/build_steps.hpp"

#include "cli/terminal.hpp"
#include "config/load.hpp"
#include "emit/description.hpp"
#include "emit/registration.hpp"
#include "emit/strip_step.hpp"
#include "io/process.hpp"
#include "report/report.hpp"
#include "report/verdict.hpp"

#include <fmt/format.h>
#include <llvm/Support/FileUtilities.h>

#include <algorithm>

namespace solstrip {

namespace {

constexpr const char* tracesName = "traces.json";

/// What production would refuse shows early, in the builds that people work in.
void warnOfRefusals(const Plan& shipped, Plan& built) {
    for (Diagnostic each : shipped.diagnostics) {
        if (each.code != Code::leak && each.code != Code::unsafe) continue;
        each.severity = Severity::warning;
        each.notes.push_back({{}, "the production profile refuses this"});
        built.diagnostics.push_back(std::move(each));
    }
}

void writeDescriptions(const Project& project, const Facts& facts, const Rules& rules, const Plan& built,
                       const fs::path& folder) {
    std::optional<Plan> whole;
    for (std::size_t index = 0; index < project.programs.size(); ++index) {
        const Program& program = project.programs[index];
        if (!program.registry) continue;
        if (!whole && !rules.profile.strip.empty())
            whole = plan(project, facts, combine(rules.config, loadProfile("editor", {})));
        writeFile(folder / "behaviours" / (program.name + ".json"),
                  describeBehaviours(project, index, facts, rules.profile, whole ? *whole : built, built));
    }
}

} // namespace

int stripForBuild(const Project& project, const Rules& rules, const Wiring& wiring, const fs::path& folder) {
    const Facts facts = Scan(project, rules, withProgress({0, defaultCache(project)}, project)).facts(Depth::project);
    Plan built = plan(project, facts, rules);
    if (!built.refuses()) {
        const Rules production = combine(rules.config, loadProfile(productionProfile, {}));
        const bool isProduction = std::ranges::includes(rules.profile.strip, production.profile.strip);
        const Plan shipped = isProduction ? built : plan(project, facts, production);
        warnOfRefusals(shipped, built);
        addRegistration(project, facts, shipped, built);
        tidy(built.diagnostics, facts);
    }
    // The build runs in another folder, and editors follow absolute paths from anywhere.
    Positions positions(facts, {});
    for (const Diagnostic& each : built.diagnostics) {
        if (each.severity != Severity::note)
            fmt::print(stderr, "{}", formatDiagnostic(each, positions, wantsColour(stderr)));
    }
    if (built.refuses()) return 1;
    const auto describe = [&](Place place) { return formatPosition(positions(place)); };
    saveTraces(rules.profile.strip.empty() ? Traces{} : findTraces(project, facts, built, describe),
               folder / tracesName);
    writeDescriptions(project, facts, rules, built, folder);
    writeStripStep({project, rules, facts.files, facts.units, built.changes}, wiring, folder);
    return 0;
}

int linkAndVerify(const fs::path& folder, const std::vector<std::string>& command, const fs::path& output) {
    if (const int status = runProcess(command); status != 0) return status;
    const Traces traces = loadTraces(folder / tracesName);
    if (traces.empty()) return 0;
    // Whatever stops the check must not leave a binary that looks shippable.
    llvm::FileRemover unverified(output.native());
    const Verdict verdict = verify(traces, readBinary(output));
    if (verdict.findings.empty()) {
        unverified.releaseFile();
        return 0;
    }
    fmt::print(stderr,
               "{}note: it is removed; look on its link line for an object or library that was built from the "
               "unstripped sources\n",
               formatVerdict(verdict, output, wantsColour(stderr)));
    return 1;
}

} // namespace solstrip
