#pragma once

#include "cli/commands.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "scan/scan.hpp"

#include <chrono>

namespace solstrip {

/// What a command prints, and its exit status.
struct Answer {
    std::string text;
    int status = 0;

    /// Returns the status.
    [[nodiscard]] int print() const;
};

/// It need not exist.
fs::path configFile(const Options& options);

/// One run of the stages that all commands share.
class Analysis {
public:
    Analysis(const Options& options, Profile profile) : Analysis(options, std::move(profile), configFile(options)) {}
    Analysis(const Options& options, Profile profile, const fs::path& config);

    /// Scans and plans. Depth::hooks is a wish: it reads more where that could change a report.
    void run(Depth depth);
    void fillShard();

    /// What `work` answered the last time, if the code, the rules and `question` are the same; or else its answer now.
    Answer remembered(std::string_view question, const std::function<Answer()>& work);

    /// A profile's file is named relative to `folder`.
    [[nodiscard]] std::string profileName(const fs::path& folder) const;
    std::string diagnostics(Severity least = Severity::note);
    /// Whether the format is one that shows faults beside the diagnostics. Text and JSON have a form for each command.
    [[nodiscard]] bool listsFaults() const { return options_.format >= Format::sarif; }
    Answer report(std::vector<Fault> faults = {}, std::optional<Savings> savings = {});

private:
    void lap(std::string_view stage);
    void attempt(Depth depth);

    const Options& options_;
    std::chrono::steady_clock::time_point lapStart_ = std::chrono::steady_clock::now();

public:
    Rules rules;
    Project project;
    Facts facts;
    Plan plan;
    Positions positions;

private:
    Scan scan_;
};

} // namespace solstrip
