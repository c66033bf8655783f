#include "report/report.hpp"

#include "plan/names.hpp"

#include <algorithm>

namespace solstrip {

std::vector<Stripped> listStripped(const Facts& facts, const Plan& plan, Positions& positions) {
    std::vector<Stripped> all;
    for (EntityId id = 0; id < plan.fates.size(); ++id) {
        const Entity& entity = facts.entities[id];
        if (!plan.strips(id) || entity.is.instantiated || entity.is.implicit || entity.is.unnamed ||
            entity.name.empty())
            continue;
        const bool outermost = entity.parent == none || !plan.strips(entity.parent);
        const bool declared = !entity.declarations.empty() ||
                              (entity.kind == Kind::local && outermost && plan.fates[id].status != Status::helper);
        if (declared) all.push_back({id, qualifiedName(facts, id), positions(entity.place), outermost});
    }
    std::ranges::sort(all, {}, [](const Stripped& each) {
        return std::tie(each.position.file, each.position.line, each.position.column, each.name, each.entity);
    });
    return all;
}

std::string_view codeName(Code code) {
    switch (code) {
    case Code::leak: return "leak";
    case Code::unsafe: return "unsafe";
    case Code::unknownTag: return "unknown-tag";
    case Code::unmatched: return "unmatched";
    case Code::parse: return "parse";
    case Code::nearMiss: return "near-miss";
    case Code::keptEffect: break;
    }
    return "kept-effect";
}

std::string_view severityName(Severity severity) {
    return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

std::string_view statusName(Status status) {
    switch (status) {
    case Status::marked: return "marked";
    case Status::dependent: return "dependent";
    case Status::helper: return "helper";
    case Status::kept: break;
    }
    return "kept";
}

} // namespace solstrip
