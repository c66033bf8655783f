#pragma once

#include "emit/lock.hpp"
#include "plan/plan.hpp"
#include "report/positions.hpp"

namespace solstrip {

/// A declaration that the profile strips.
struct Stripped {
    EntityId entity = none;
    std::string name;
    Position position;
    bool outermost = false; ///< Not merely a member of another.
};

/// Those that have a name and text of their own, by file and line.
std::vector<Stripped> listStripped(const Facts& facts, const Plan& plan, Positions& positions);

std::string_view codeName(Code code);
std::string_view severityName(Severity severity);
std::string_view statusName(Status status);

std::string formatPosition(const Position& position);
/// Such as `error:`.
std::string formatSeverity(Severity severity, bool colour);
/// As a compiler prints it: place, source line, caret, and notes.
std::string formatDiagnostic(const Diagnostic& diagnostic, Positions& positions, bool colour);
std::string formatNote(const Note& note, Positions& positions);
/// The behaviours and their hooks, and what is stripped.
std::string formatFindings(const Facts& facts, const Plan& plan, Positions& positions);
std::string formatSummary(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile);

/// `lock` is given by `check` alone.
std::string formatJson(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile,
                       const std::vector<LockDifference>* lock = nullptr);

} // namespace solstrip
