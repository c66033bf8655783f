#include "cli/analysis.hpp"

#include "cli/terminal.hpp"
#include "config/load.hpp"
#include "io/error.hpp"
#include "plan/hooks.hpp"
#include "report/sarif.hpp"

#include <algorithm>
#include <cstring>

namespace solstrip {

namespace {

ScanOptions scanOptions(const Options& options, const Project& project) {
    const fs::path cache = options.cache.empty() ? defaultCache(project) : options.cache;
    ScanOptions scan{options.jobs, options.noCache ? fs::path() : cache, !options.noBatch};
    if (options.stats) scan.log = [](const std::string& line) { fmt::print(stderr, "{}\n", line); };
    return withProgress(std::move(scan), project);
}

bool marksAnything(const Config& config) {
    return std::ranges::any_of(
        config.tags, [](const Tag& tag) { return !tag.symbols.empty() || !tag.paths.empty() || !tag.values.empty(); });
}

} // namespace

int Answer::print() const {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error("cannot write the report to standard output: {}", std::strerror(errno));
    return status;
}

fs::path configFile(const Options& options) {
    const fs::path& folder = options.project.folder;
    if (options.config.empty()) return (folder == "." ? fs::path() : folder) / "solstrip.toml";
    if (!fs::is_regular_file(options.config)) {
        throw Error("--config {}: there is no such file; leave the option out to run without one",
                    options.config.string());
    }
    return options.config;
}

Analysis::Analysis(const Options& options, Profile profile, const fs::path& config)
    : options_(options), rules(combine(loadConfig(config), std::move(profile))), project(loadProject(options.project)),
      positions(facts, project.root), scan_(project, rules, scanOptions(options, project)) {
    lap("reading the project");
}

void Analysis::lap(std::string_view stage) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> time = now - std::exchange(lapStart_, now);
    if (options_.stats) fmt::print(stderr, "{:8.3f} s  {}\n", time.count(), stage);
}

void Analysis::attempt(Depth depth) {
    facts = scan_.facts(depth);
    lap(depth == Depth::hooks ? "scanning for hooks" : "scanning");
    plan = facts.marks ? Plan{} : solstrip::plan(project, facts, rules);
    lap("planning");
}

void Analysis::run(Depth depth) {
    if (depth == Depth::hooks && !options_.noBatch && !marksAnything(rules.config) && !scan_.hasGoneDeep()) {
        attempt(depth);
        if (!facts.marks && !plan.refuses() && !mayMissEmptyHook(facts, plan)) return;
    }
    attempt(Depth::project);
}

void Analysis::fillShard() {
    scan_.fillShard(options_.shard->first - 1, options_.shard->second);
    lap("scanning");
}

Answer Analysis::remembered(std::string_view question, const std::function<Answer()>& work) {
    // These name the checkout or its folder, which the cache must not.
    if (listsFaults()) return work();
    const fs::path& config = rules.config.file;
    std::string whole = fmt::format("{} {} {} {}\n{}\n{}\n", static_cast<int>(options_.format), wantsColour(stdout),
                                    project.portable(config), profileName(project.root),
                                    fs::exists(config) ? readFile(config) : "", question);
    for (const std::string& tag : rules.profile.strip) whole += " " + tag;
    if (const auto known = scan_.recall(whole)) {
        lap("finding nothing changed");
        return {known->substr(1), known->front() - '0'};
    }
    Answer answer = work();
    // A source that could not be read leaves no input that would tell when it can.
    if (facts.diagnostics.empty()) scan_.remember(whole, std::to_string(answer.status) + answer.text);
    lap("reporting");
    return answer;
}

std::string Analysis::profileName(const fs::path& folder) const {
    const fs::path name = rules.profile.name;
    return name.is_absolute() ? name.lexically_relative(folder).generic_string() : name.string();
}

std::string Analysis::diagnostics(Severity least) {
    std::string text;
    for (const Diagnostic& each : plan.diagnostics) {
        if (each.severity <= least) text += formatDiagnostic(each, positions, wantsColour(stdout));
    }
    return text;
}

Answer Analysis::report(std::vector<Fault> faults, std::optional<Savings> savings) {
    const std::string profile = profileName(project.root);
    const int status = plan.refuses() || !faults.empty() ? 1 : 0;
    if (options_.format == Format::sarif) return {formatSarif(plan, faults, positions, project.root), status};
    if (options_.format == Format::html) {
        const Page page{resolve(options_.project.folder).filename(), profile, std::move(faults), std::move(savings)};
        return {formatHtml(facts, plan, positions, page), status};
    }
    if (options_.format == Format::json) return {formatJson(facts, plan, positions, profile), status};
    return {formatFindings(facts, plan, positions) + diagnostics() + formatSummary(facts, plan, positions, profile),
            status};
}

} // namespace solstrip
