#include "cli/commands.hpp"

#include "cli/terminal.hpp"
#include "config/load.hpp"
#include "emit/mirror.hpp"
#include "io/error.hpp"
#include "project/build_folder.hpp"
#include "report/verdict.hpp"
#include "report/why.hpp"

namespace solstrip {

namespace {

fs::path configFile(const Options& options) {
    if (options.config.empty()) return options.project.folder / "solstrip.toml";
    if (!fs::is_regular_file(options.config)) {
        throw Error("--config {}: there is no such file; leave the option out to run without one",
                    options.config.string());
    }
    return options.config;
}

Profile chosenProfile(const Options& options) {
    return loadProfile(options.profile.empty() ? productionProfile : options.profile, fs::current_path());
}

ScanOptions scanOptions(const Options& options, const Project& project) {
    const fs::path cache = options.cache.empty() ? defaultCache(project) : options.cache;
    return {options.jobs, options.noCache ? fs::path() : cache, {}};
}

/// One run of the stages that all commands share.
struct Analysis {
    Analysis(const Options& options, Profile profile)
        : rules(combine(loadConfig(configFile(options)), std::move(profile))), project(loadProject(options.project)),
          facts(scanWithProgress(project, rules, scanOptions(options, project))),
          plan(solstrip::plan(project, facts, rules)), positions(facts, project.root) {}

    /// A profile's file is named relative to `folder`.
    [[nodiscard]] std::string profileName(const fs::path& folder) const {
        const fs::path name = rules.profile.name;
        return name.is_absolute() ? name.lexically_relative(folder).generic_string() : name.string();
    }

    void printDiagnostics(Severity least = Severity::note) {
        for (const Diagnostic& each : plan.diagnostics) {
            if (each.severity <= least) fmt::print("{}", formatDiagnostic(each, positions, wantsColour(stdout)));
        }
    }

    int report(Format format) {
        const std::string profile = profileName(project.root);
        if (format == Format::json) {
            fmt::print("{}", formatJson(facts, plan, positions, profile));
        } else {
            fmt::print("{}", formatFindings(facts, plan, positions));
            printDiagnostics();
            fmt::print("{}", formatSummary(facts, plan, positions, profile));
        }
        return plan.refuses() ? 1 : 0;
    }

    Rules rules;
    Project project;
    Facts facts;
    Plan plan;
    Positions positions;
};

} // namespace

int analyzeCommand(const Options& options) {
    return Analysis(options, chosenProfile(options)).report(options.format);
}

int stripCommand(const Options& options) {
    if (options.out.empty() && !options.diff)
        throw Error("strip needs --out FOLDER to write to, or --diff to print the edits");
    Analysis analysis(options, chosenProfile(options));
    if (analysis.plan.refuses()) return analysis.report(options.format);
    const MirrorInput mirror{analysis.project, analysis.rules, analysis.facts.files, analysis.facts.units,
                             analysis.plan.changes};
    if (options.diff) {
        fmt::print("{}", mirrorDiff(mirror));
        return 0;
    }
    writeMirror(mirror, options.out);
    return analysis.report(options.format);
}

int whyCommand(const Options& options) {
    Analysis analysis(options, chosenProfile(options));
    if (!analysis.facts.diagnostics.empty()) return analysis.report(options.format);
    const auto format = options.format == Format::json ? formatWhyJson : formatWhy;
    fmt::print("{}",
               format(analysis.facts, analysis.plan, analysis.positions, findByName(analysis.facts, options.name)));
    return 0;
}

int verifyCommand(const Options& options) {
    const Binary binary = readBinary(options.binary);
    Profile profile = chosenProfile(options);
    if (profile.strip.empty())
        throw Error("the profile '{}' strips nothing, so there is nothing to verify", profile.name);
    Options located = options;
    for (fs::path folder = resolve(options.binary); located.project.build.empty() && folder.has_relative_path();
         folder = folder.parent_path()) {
        if (isCMakeBuild(folder)) located.project.build = folder;
    }
    Analysis analysis(located, std::move(profile));
    if (analysis.plan.refuses()) return analysis.report(options.format);
    const Traces traces = findTraces(analysis.project, analysis.facts, analysis.plan,
                                     [&](Place place) { return formatPosition(analysis.positions(place)); });
    if (traces.empty()) {
        throw Error(
            "the profile '{}' strips nothing from this project that a binary could show, so there is nothing to verify",
            analysis.profileName(analysis.project.root));
    }
    const Verdict verdict = verify(traces, binary);
    fmt::print("{}", (options.format == Format::json ? formatVerdictJson : formatVerdict)(verdict, options.binary));
    return verdict.findings.empty() ? 0 : 1;
}

int checkCommand(const Options& options) {
    const fs::path file = fs::weakly_canonical(
        fs::absolute(options.lock.empty() ? configFile(options).parent_path() / "hooks.lock" : options.lock));
    const std::string shown = fs::proximate(file).string();
    const bool exists = fs::exists(file);
    const Lock locked = exists ? parseLock(readFile(file), shown) : Lock{};
    const bool keepsProfile = exists && (!options.update || options.profile.empty());
    Analysis analysis(options, keepsProfile ? loadProfile(locked.profile, file.parent_path()) : chosenProfile(options));

    const Lock found = makeLock(analysis.facts, analysis.plan, analysis.profileName(file.parent_path()));
    const bool refused = analysis.plan.refuses();
    const std::vector<LockDifference> differences = refused ? std::vector<LockDifference>() : compare(locked, found);
    if (options.update && !refused) writeFile(file, formatLock(found));
    const bool passes = !refused && (options.update || (exists && differences.empty()));
    if (options.format == Format::json) {
        fmt::print("{}", formatJson(analysis.facts, analysis.plan, analysis.positions,
                                    analysis.profileName(analysis.project.root), &differences));
        if (!exists && !options.update)
            fmt::print(stderr, "{} does not exist; run 'solstrip check --update' to write it\n", shown);
        return passes ? 0 : 1;
    }
    analysis.printDiagnostics(Severity::warning);
    if (refused) return 1;
    for (const LockDifference& each : exists ? differences : std::vector<LockDifference>())
        fmt::print("{}\n", formatDifference(each));
    fmt::print("{} {}\n", shown,
               options.update ? "is written"
               : passes       ? "matches the code"
               : exists       ? "differs from the code; if the change is meant, run 'solstrip check --update'"
                              : "does not exist; run 'solstrip check --update' to write it");
    return passes ? 0 : 1;
}

} // namespace solstrip
