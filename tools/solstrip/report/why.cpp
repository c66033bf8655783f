#include "report/why.hpp"

#include "config/matcher.hpp"
#include "io/error.hpp"
#include "io/spelling.hpp"
#include "plan/names.hpp"
#include "plan/reasons.hpp"

namespace solstrip {

std::vector<EntityId> findByName(const Facts& facts, const std::string& name) {
    std::vector<EntityId> ids;
    std::vector<std::string> names;
    for (EntityId id = 0; id < facts.entities.size(); ++id) {
        const Entity& entity = facts.entities[id];
        if (entity.is.instantiated || entity.name.empty() ||
            (entity.declarations.empty() && entity.kind != Kind::local))
            continue;
        ids.push_back(id);
        names.push_back(qualifiedName(facts, id));
    }
    for (const Matcher& matches : {nameMatcher(unrooted(name)), nameMatcher("*::" + name)}) {
        std::vector<EntityId> found;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (matches(names[index])) found.push_back(ids[index]);
        }
        if (!found.empty()) return found;
    }
    // What was typed may be the last parts of a name.
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const std::size_t end = names[index].find("::"); end != std::string::npos)
            names.push_back(names[index].substr(end + 2));
    }
    throw Error("the project declares no '{}'; the nearest name is '{}'", name, nearest(name, names));
}

std::string formatWhy(const Facts& facts, const Plan& plan, Positions& positions,
                      const std::vector<EntityId>& entities) {
    std::string text;
    for (const EntityId id : entities) {
        const Fate& fate = plan.fates[id];
        const std::string verdict =
            plan.strips(id) ? fmt::format("stripped ({}, {})", statusName(fate.status), fate.tag) : "kept";
        text += fmt::format("{}: {} is {}\n", formatPosition(positions(facts.entities[id].place)), display(facts, id),
                            verdict);
        for (const Note& note : reasons(facts, plan.fates, id)) text += "  " + formatNote(note, positions);
    }
    return text;
}

} // namespace solstrip
