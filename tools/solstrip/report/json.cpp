#include "report/json.hpp"

#include "plan/names.hpp"
#include "plan/reasons.hpp"
#include "report/verdict.hpp"
#include "report/why.hpp"

namespace solstrip {

namespace {

constexpr int schema = 1;

Object behaviourJson(const Facts& facts, const Behaviour& behaviour, Positions& positions) {
    const Entity& record = facts.entities[behaviour.record];
    Object object = placed({{"name", behaviour.name}}, positions(record.place), false);
    object["abstract"] = static_cast<bool>(record.is.abstract);
    object["hooks"] = object["properties"] = Object::array();
    for (const Hook& hook : behaviour.hooks) {
        object["hooks"].push_back({{"name", facts.entities[hook.method].name},
                                   {"defined_in", qualifiedName(facts, facts.entities[hook.overrider].parent)},
                                   {"empty", hook.empty}});
    }
    for (const EntityId property : behaviour.properties) {
        object["properties"].push_back(
            {{"name", facts.entities[property].name}, {"type", unrooted(facts.entities[property].type)}});
    }
    return object;
}

Object diagnosticJson(const Diagnostic& diagnostic, Positions& positions) {
    Object object = placed({{"code", codeName(diagnostic.code)}, {"severity", severityName(diagnostic.severity)}},
                           positions(diagnostic.place), true);
    object["message"] = diagnostic.message;
    object["notes"] = notesJson(diagnostic.notes, positions);
    return object;
}

} // namespace

Object placed(Object object, const Position& position, bool withColumn) {
    if (position.file.empty()) return object;
    object["file"] = position.file;
    object["line"] = position.line;
    if (withColumn) object["column"] = position.column;
    return object;
}

Object notesJson(const std::vector<Note>& notes, Positions& positions) {
    Object all = Object::array();
    for (const Note& note : notes) all.push_back(placed({{"message", note.message}}, positions(note.place), true));
    return all;
}

std::string dump(const Object& report, int indent) {
    // Sources need not be UTF-8, and messages quote them.
    return report.dump(indent, ' ', false, Object::error_handler_t::replace) + "\n";
}

Object reportJson(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile) {
    Object report{{"schema", schema}, {"profile", profile}};
    report["behaviours"] = Object::array();
    for (const Behaviour& behaviour : plan.behaviours)
        report["behaviours"].push_back(behaviourJson(facts, behaviour, positions));
    report["stripped"] = Object::array();
    for (const Stripped& each : listStripped(facts, plan, positions)) {
        const Fate& fate = plan.fates[each.entity];
        Object object =
            placed({{"name", each.name}, {"kind", kindName(facts.entities[each.entity].kind)}, {"tag", fate.tag}},
                   each.position, false);
        object["reason"] = statusName(fate.status);
        report["stripped"].push_back(std::move(object));
    }
    report["diagnostics"] = Object::array();
    for (const Diagnostic& each : plan.diagnostics) report["diagnostics"].push_back(diagnosticJson(each, positions));
    return report;
}

std::string formatJson(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile,
                       const std::vector<LockDifference>* lock) {
    Object report = reportJson(facts, plan, positions, profile);
    if (lock != nullptr) {
        report["differences"] = Object::array();
        const auto hooks = [](const auto& list) { return list ? Object(*list) : Object(); };
        for (const LockDifference& each : *lock) {
            report["differences"].push_back(
                {{"behaviour", each.behaviour}, {"locked", hooks(each.before)}, {"found", hooks(each.after)}});
        }
    }
    return dump(report);
}

std::string formatWhyJson(const Facts& facts, const Plan& plan, Positions& positions,
                          const std::vector<EntityId>& entities) {
    Object answers = Object::array();
    for (const EntityId id : entities) {
        Object answer = placed({{"name", qualifiedName(facts, id)}, {"kind", kindName(facts.entities[id].kind)}},
                               positions(facts.entities[id].place), false);
        answer["status"] = statusName(plan.fates[id].status);
        answer["reasons"] = notesJson(reasons(facts, plan.fates, id), positions);
        answers.push_back(std::move(answer));
    }
    return dump({{"schema", schema}, {"answers", answers}});
}

std::string formatVerdictJson(const Verdict& verdict, const fs::path& binary) {
    Object findings = Object::array();
    for (const Finding& each : verdict.findings)
        findings.push_back({{"kind", each.kind}, {"text", each.text}, {"place", each.place}});
    return dump({{"schema", schema},
                 {"binary", binary.string()},
                 {"findings", findings},
                 {"checked", verdict.checked},
                 {"unchecked", verdict.unchecked}});
}

} // namespace solstrip
