#include "cli/commands.hpp"

#include "cli/analysis.hpp"
#include "cli/terminal.hpp"
#include "config/load.hpp"
#include "emit/mirror.hpp"
#include "io/error.hpp"
#include "project/build_folder.hpp"
#include "project/wiring.hpp"
#include "report/advice.hpp"
#include "report/verdict.hpp"
#include "report/why.hpp"

#include <algorithm>

namespace solstrip {

namespace {

constexpr const char* noLock = "does not exist; run 'solstrip check --update' to write it";

Profile chosenProfile(const Options& options) {
    return loadProfile(options.profile.empty() ? productionProfile : options.profile, fs::current_path());
}

void refuseToReplace(const fs::path& file) {
    if (fs::exists(fs::symlink_status(file)))
        throw Error("{} exists already, and init never overwrites; edit it, or name a new file with --config",
                    file.string());
}

Progress progressOf(const Analysis& analysis, const Options& options, const std::vector<LikelyBase>& bases) {
    return {.folder = fs::proximate(options.project.folder),
            .configured = fs::exists(analysis.rules.config.file),
            .suggested = !bases.empty(),
            .strips =
                std::ranges::any_of(analysis.plan.changes, [](const FileChange& each) { return !each.edits.empty(); }),
            .wired = isWired(analysis.project.build)};
}

/// For a project that has no behaviours, and that lacks a configuration or anything to strip.
std::string advice(Analysis& analysis, const Options& options) {
    if (analysis.plan.refuses() || !analysis.plan.behaviours.empty() || analysis.rules.profile.strip.empty()) return {};
    const std::vector<LikelyBase> bases = findLikelyBases(analysis.project, analysis.facts, analysis.rules);
    const Progress progress = progressOf(analysis, options, bases);
    if (progress.strips && (progress.configured || bases.empty())) return {};
    return "\n" + formatLikelyBases(bases, analysis.positions) + formatNextSteps(progress);
}

/// `locked` is none where there is no file yet.
Answer checkLock(Analysis& analysis, const Options& options, const fs::path& file, const std::optional<Lock>& locked) {
    analysis.run(Depth::hooks);
    const Lock found = makeLock(analysis.facts, analysis.plan, analysis.profileName(file.parent_path()));
    const bool refused = analysis.plan.refuses();
    const auto differences = refused ? std::vector<LockDifference>() : compare(locked.value_or(Lock{}), found);
    if (options.update && !refused) writeFile(file, formatLock(found));
    if (analysis.listsFaults()) {
        if (refused || options.update) return analysis.report();
        const std::string name = file.lexically_relative(analysis.project.root);
        if (!locked) return analysis.report({{lockCode, {name, 1, 0, {}}, fmt::format("{} {}", name, noLock)}});
        return analysis.report(
            lockFaults(analysis.facts, analysis.plan, analysis.positions, *locked, differences, name));
    }
    const int status = !refused && (options.update || (locked && differences.empty())) ? 0 : 1;
    if (options.format == Format::json) {
        return {formatJson(analysis.facts, analysis.plan, analysis.positions,
                           analysis.profileName(analysis.project.root), &differences),
                status};
    }
    std::string text = analysis.diagnostics(Severity::warning);
    if (refused) return {text, status};
    for (const LockDifference& each : locked ? differences : std::vector<LockDifference>())
        text += formatDifference(each) + "\n";
    const std::string verdict = options.update ? "is written"
                                : status == 0  ? "matches the code"
                                : locked       ? fmt::format("differs from the code; {}", lockRemedy)
                                               : noLock;
    return {fmt::format("{}{} {}\n", text, fs::proximate(file).string(), verdict), status};
}

Answer compareBinaries(const Options& options) {
    if (options.format != Format::html)
        throw Error("only the HTML report shows --before and --after; add --format html");
    const BinaryPair binaries(options.before, options.after);
    Analysis analysis(options, chosenProfile(options));
    analysis.run(Depth::project);
    if (analysis.plan.refuses()) return analysis.report();
    return analysis.report({}, binaries.savings(analysis.project, analysis.facts, analysis.plan));
}

} // namespace

int shardCommand(const Options& options) {
    Analysis(options, chosenProfile(options)).fillShard();
    return 0;
}

int initCommand(const Options& options) {
    const fs::path file = options.config.empty() ? configFile(options) : options.config;
    refuseToReplace(file);
    Analysis analysis(options, chosenProfile(options), file);
    analysis.run(Depth::hooks);
    const std::vector<LikelyBase> bases = findLikelyBases(analysis.project, analysis.facts, analysis.rules);
    refuseToReplace(file);
    writeFile(file, starterConfig(bases));
    if (!analysis.facts.diagnostics.empty()) {
        complain(Severity::warning,
                 "some sources do not parse, so hook bases may be missing; 'solstrip analyze' tells why");
    }
    if (options.format != Format::text) return Answer{analysis.report().text}.print();
    const std::string steps = formatNextSteps(progressOf(analysis, options, bases));
    return Answer{fmt::format("{}{} is written\n{}{}", formatLikelyBases(bases, analysis.positions),
                              fs::proximate(file).string(), steps.empty() ? "" : "\n", steps)}
        .print();
}

int analyzeCommand(const Options& options) {
    if (!options.before.empty()) return compareBinaries(options).print();
    Analysis analysis(options, chosenProfile(options));
    const auto work = [&] {
        analysis.run(Depth::hooks);
        Answer answer = analysis.report();
        if (options.format == Format::text) answer.text += advice(analysis, options);
        return answer;
    };
    const auto question = fmt::format("analyze {} {} {}", fs::proximate(options.project.folder).string(),
                                      fs::exists(analysis.rules.config.file), isWired(analysis.project.build));
    return analysis.remembered(question, work).print();
}

int stripCommand(const Options& options) {
    if (options.out.empty() && !options.diff)
        throw Error("strip needs --out FOLDER to write to, or --diff to print the edits");
    if (options.diff && options.format >= Format::sarif)
        throw Error("--diff prints the edits as text; for a report in this format, run 'solstrip analyze'");
    Analysis analysis(options, chosenProfile(options));
    analysis.run(Depth::project);
    if (analysis.plan.refuses()) return analysis.report().print();
    const MirrorInput mirror{analysis.project, analysis.rules, analysis.facts.files, analysis.facts.units,
                             analysis.plan.changes};
    if (options.diff) return Answer{mirrorDiff(mirror)}.print();
    writeMirror(mirror, options.out);
    return analysis.report().print();
}

int whyCommand(const Options& options) {
    Analysis analysis(options, chosenProfile(options));
    analysis.run(Depth::project);
    if (!analysis.facts.diagnostics.empty()) return analysis.report().print();
    const auto format = options.format == Format::json ? formatWhyJson : formatWhy;
    return Answer{format(analysis.facts, analysis.plan, analysis.positions, findByName(analysis.facts, options.name))}
        .print();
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
    analysis.run(Depth::project);
    if (analysis.plan.refuses()) return analysis.report().print();
    std::map<std::string, Position> positions;
    const Traces traces = findTraces(analysis.project, analysis.facts, analysis.plan, [&](Place place) {
        const Position position = analysis.positions(place);
        return positions.emplace(formatPosition(position), position).first->first;
    });
    if (traces.empty()) {
        throw Error(
            "the profile '{}' strips nothing from this project that a binary could show, so there is nothing to verify",
            analysis.profileName(analysis.project.root));
    }
    const Verdict verdict = verify(traces, binary);
    if (analysis.listsFaults()) {
        std::vector<Fault> faults;
        faults.reserve(verdict.findings.size());
        for (const Finding& each : verdict.findings)
            faults.push_back({traceCode, positions.at(each.place), formatFinding(each, options.binary)});
        return analysis.report(std::move(faults)).print();
    }
    return Answer{options.format == Format::json ? formatVerdictJson(verdict, options.binary)
                                                 : formatVerdict(verdict, options.binary, wantsColour(stdout)),
                  verdict.findings.empty() ? 0 : 1}
        .print();
}

int checkCommand(const Options& options) {
    const fs::path file =
        resolve(options.lock.empty() ? configFile(options).parent_path() / "hooks.lock" : options.lock);
    const std::string shown = fs::proximate(file).string();
    std::optional<Lock> locked;
    if (fs::exists(file)) locked = parseLock(readText(shown), shown);
    const bool keepsProfile = locked && (!options.update || options.profile.empty());
    Analysis analysis(options, keepsProfile ? loadProfile(locked->profile, file.parent_path(), shown + ":1")
                                            : chosenProfile(options));

    if (!locked && !options.update && options.format == Format::json) fmt::print(stderr, "{} {}\n", shown, noLock);
    const auto work = [&] { return checkLock(analysis, options, file, locked); };
    if (!locked || options.update) return work().print();
    return analysis.remembered(fmt::format("check {}\n{}", shown, formatLock(*locked)), work).print();
}

} // namespace solstrip
