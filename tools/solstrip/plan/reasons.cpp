#include "plan/reasons.hpp"

#include "plan/names.hpp"

#include <fmt/format.h>

#include <set>

namespace solstrip {

namespace {

std::string_view phrase(const Fate& fate) {
    switch (fate.because) {
    case Because::marker: return "{0} is marked '{2}' here";
    case Because::symbols: return "{0} is marked '{2}' by this pattern";
    case Because::paths: return "{0} is marked '{2}' by this path";
    case Because::member: return "{0} is a part of {1}";
    case Because::specializes: return "{0} is made from the template {1}";
    case Because::overrides: return "{0} overrides {1}";
    case Because::needs: return "{0} needs {1}";
    case Because::initializer: return "{0} is initialized from {1}";
    case Because::bases: return "{0} has no base but stripped ones, such as {1}";
    case Because::onlyUsedBy: return "{0} is used by stripped code alone, as here in {1}";
    case Because::usedBy: return "{0} is used by {1}";
    case Because::holds: return "{0} holds {1}";
    case Because::keep: return "{0} is kept by request";
    case Because::entry: return "{0} is reached from outside the project's code";
    case Because::exported: return "{0} is exported by a shared library";
    case Because::behaviour: return "{0} is a behaviour or a part of one that data may name";
    case Because::effect: return "making or destroying {0} has an effect";
    case Because::byName: return "{0} may be what this name means";
    case Because::untouched: break;
    }
    return "{0} is left alone: no stripped code uses it";
}

} // namespace

Note reason(const Facts& facts, const std::vector<Fate>& fates, EntityId id) {
    const Fate& fate = fates[id];
    const std::string cause = fate.cause == none ? "" : display(facts, fate.cause);
    return {fate.place ? fate.place : facts.entities[id].place,
            fmt::format(fmt::runtime(phrase(fate)), display(facts, id), cause, fate.tag)};
}

std::vector<Note> reasons(const Facts& facts, const std::vector<Fate>& fates, EntityId id) {
    std::vector<Note> chain;
    const bool stripped = fates[id].status != Status::kept;
    // A helper's chain may end in a kept function, where a removed statement used it.
    for (std::set<EntityId> seen;
         id != none && stripped == (fates[id].status != Status::kept) && seen.insert(id).second; id = fates[id].cause) {
        const Entity& entity = facts.entities[id];
        const bool internal = entity.is.library && entity.is.instantiated;
        if (!internal && (fates[id].because != Because::specializes || !entity.is.instantiated)) {
            chain.push_back(reason(facts, fates, id));
        }
    }
    return chain;
}

} // namespace solstrip
