#include "plan/names.hpp"
#include "report/columns.hpp"
#include "report/report.hpp"
#include "report/verdict.hpp"

#include <fmt/color.h>
#include <llvm/Support/Unicode.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>

namespace solstrip {

namespace {

std::string where(const Position& position) {
    return position.file.empty() ? "" : formatPosition(position) + ": ";
}

/// Blank text as wide as this, with its tabs.
std::string blank(std::string_view text) {
    std::string out;
    for (llvm::StringRef rest = text; !rest.empty();) {
        const auto [part, after] = rest.split('\t');
        const int width = llvm::sys::unicode::columnWidthUTF8(part);
        out.append(width < 0 ? part.size() : static_cast<std::size_t>(width), ' ');
        if (part.size() < rest.size()) out += '\t';
        rest = after;
    }
    return out;
}

std::string excerpt(const Position& position, std::uint32_t length) {
    if (position.text.empty() || position.column > position.text.size()) return {};
    const std::string_view marked = position.text.substr(position.column - 1, std::max(length, 1U));
    return fmt::format("{:5} | {}\n      | {}^{}\n", position.line, position.text,
                       blank(position.text.substr(0, position.column - 1)),
                       std::string(std::max<std::size_t>(blank(marked).size(), 1) - 1, '~'));
}

std::string count(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

} // namespace

std::string formatPosition(const Position& position) {
    return fmt::format("{}:{}:{}", position.file, position.line, position.column);
}

std::string formatFinding(const Finding& finding, const fs::path& binary) {
    std::string shown;
    llvm::raw_string_ostream(shown).write_escaped(finding.text);
    return fmt::format("the {} '{}' of this stripped code is in {}", finding.kind, shown, binary.filename().string());
}

std::string formatVerdict(const Verdict& verdict, const fs::path& binary, bool colour) {
    std::string text;
    for (const Finding& each : verdict.findings)
        text += fmt::format("{}: {} {}\n", each.place, formatSeverity(Severity::error, colour),
                            formatFinding(each, binary));
    for (const std::string& each : verdict.checked) text += fmt::format("checked: {}\n", each);
    for (const std::string& each : verdict.unchecked) text += fmt::format("not checked: {}\n", each);
    return text + fmt::format("{}: {} of stripped code\n", binary.string(),
                              verdict.findings.empty() ? "no trace" : count(verdict.findings.size(), "trace"));
}

std::string formatNote(const Note& note, Positions& positions) {
    return fmt::format("{}note: {}\n", where(positions(note.place)), note.message);
}

std::string formatSeverity(Severity severity, bool colour) {
    const auto tint = severity == Severity::error     ? fmt::terminal_color::red
                      : severity == Severity::warning ? fmt::terminal_color::magenta
                                                      : fmt::terminal_color::cyan;
    return fmt::format(colour ? fmt::emphasis::bold | fmt::fg(tint) : fmt::text_style(), "{}:", severityName(severity));
}

std::string formatDiagnostic(const Diagnostic& diagnostic, Positions& positions, bool colour) {
    const Position position = positions(diagnostic.place);
    std::string text = fmt::format("{}{} {} [{}]\n{}", where(position), formatSeverity(diagnostic.severity, colour),
                                   diagnostic.message, codeName(diagnostic.code), excerpt(position, diagnostic.length));
    for (const Note& note : diagnostic.notes) text += formatNote(note, positions);
    return text;
}

std::string formatFindings(const Facts& facts, const Plan& plan, Positions& positions) {
    std::string text =
        plan.behaviours.empty() ? "" : "Behaviours and their hooks; those in brackets are empty, and not registered:\n";
    const std::size_t behaviourWidth = widest(plan.behaviours, &Behaviour::name);
    for (const Behaviour& behaviour : plan.behaviours) {
        std::string hooks;
        for (const Hook& hook : behaviour.hooks)
            hooks += fmt::format(fmt::runtime(hook.empty ? " [{}]" : " {}"), facts.entities[hook.method].name);
        text += fmt::format("  {:{}} {}\n", behaviour.name, behaviourWidth, hooks.empty() ? " -" : hooks);
    }
    std::vector<Stripped> stripped = listStripped(facts, plan, positions);
    std::erase_if(stripped, [](const Stripped& each) { return !each.outermost; });
    if (!stripped.empty()) text += text.empty() ? "Stripped:\n" : "\nStripped:\n";
    const std::size_t strippedWidth = widest(stripped, &Stripped::name);
    for (const Stripped& each : stripped) {
        const Fate& fate = plan.fates[each.entity];
        text += fmt::format("  {:{}}  {:13} {:9}  {}:{}\n", each.name, strippedWidth, fate.tag, statusName(fate.status),
                            each.position.file, each.position.line);
    }
    return text.empty() ? text : text + "\n";
}

std::string formatSummary(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile) {
    const auto number = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(plan.diagnostics, severity, &Diagnostic::severity));
    };
    std::size_t hooks = 0;
    for (const Behaviour& behaviour : plan.behaviours) hooks += behaviour.registeredHooks().size();
    return fmt::format("{}: {}, {} with {}, {} stripped, {}, {}\n", profile, count(facts.units.size(), "source"),
                       count(plan.behaviours.size(), "behaviour"), count(hooks, "hook"),
                       count(listStripped(facts, plan, positions).size(), "declaration"),
                       count(number(Severity::error), "error"), count(number(Severity::warning), "warning"));
}

} // namespace solstrip
