#include "cli/analysis.hpp"

#include "cli/terminal.hpp"
#include "config/load.hpp"
#include "emit/registration.hpp"
#include "report/report.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace solstrip {

namespace {

/// What production would refuse shows early, in the builds that people work in.
void warnOfRefusals(const Plan& shipped, Plan& built) {
    for (Diagnostic each : shipped.diagnostics) {
        if (each.code != Code::leak && each.code != Code::unsafe) continue;
        each.severity = Severity::warning;
        each.notes.push_back({{}, "the production profile refuses this"});
        built.diagnostics.push_back(std::move(each));
    }
}

} // namespace

int stripForBuild(const Project& project, const Rules& rules, const std::function<void(const MirrorInput&)>& write) {
    const Facts facts = scanWithProgress(project, rules, 0);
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
    write({project, rules, facts.files, facts.units, built.changes});
    return 0;
}

} // namespace solstrip
