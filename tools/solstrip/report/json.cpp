#include "plan/names.hpp"
#include "report/report.hpp"

#include <nlohmann/json.hpp>

namespace solstrip {

namespace {

using Object = nlohmann::ordered_json;

Object placed(Object object, const Position& position, bool withColumn) {
    if (position.file.empty()) return object;
    object["file"] = position.file;
    object["line"] = position.line;
    if (withColumn) object["column"] = position.column;
    return object;
}

std::string_view unqualified(std::string_view type) {
    return type.substr(type.starts_with("::") ? 2 : 0);
}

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
            {{"name", facts.entities[property].name}, {"type", unqualified(facts.entities[property].type)}});
    }
    return object;
}

Object diagnosticJson(const Diagnostic& diagnostic, Positions& positions) {
    Object object = placed({{"code", codeName(diagnostic.code)}, {"severity", severityName(diagnostic.severity)}},
                           positions(diagnostic.place), true);
    object["message"] = diagnostic.message;
    object["notes"] = Object::array();
    for (const Note& note : diagnostic.notes)
        object["notes"].push_back(placed({{"message", note.message}}, positions(note.place), true));
    return object;
}

} // namespace

std::string formatJson(const Facts& facts, const Plan& plan, Positions& positions, std::string_view profile,
                       const std::vector<LockDifference>* lock) {
    Object report{{"schema", 1}, {"profile", profile}};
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
    if (lock != nullptr) {
        report["differences"] = Object::array();
        const auto hooks = [](const auto& list) { return list ? Object(*list) : Object(); };
        for (const LockDifference& each : *lock) {
            report["differences"].push_back(
                {{"behaviour", each.behaviour}, {"locked", hooks(each.before)}, {"found", hooks(each.after)}});
        }
    }
    // Sources need not be UTF-8, and messages quote them.
    return report.dump(1, ' ', false, Object::error_handler_t::replace) + "\n";
}

} // namespace solstrip
