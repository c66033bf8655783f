#include "plan/names.hpp"

#include <fmt/format.h>

#include <cstring>
#include <set>

namespace solstrip {

std::string unrooted(std::string type) {
    for (const auto& [rooted, plain] : {std::pair{"< ::", "<"}, std::pair{" ::", " "}, std::pair{"(::", "("}}) {
        for (auto at = type.find(rooted); at != std::string::npos; at = type.find(rooted, at))
            type.replace(at, std::strlen(rooted), plain);
    }
    return type.starts_with("::") ? type.substr(2) : type;
}

std::string qualifiedName(const Facts& facts, EntityId id, Spelling spelling) {
    const Entity& entity = facts.entities[id];
    const bool asWritten = spelling == Spelling::source;
    if (asWritten && entity.kind == Kind::record && entity.pattern != none && !entity.type.empty())
        return unrooted(entity.type);
    std::string scope = entity.parent == none ? "" : qualifiedName(facts, entity.parent, spelling);
    if (entity.is.unnamed || (asWritten && entity.is.inlineSpace) || entity.name.empty()) return scope;
    return scope.empty() ? entity.name : scope + "::" + entity.name;
}

std::string display(const Facts& facts, EntityId id) {
    const Entity& entity = facts.entities[id];
    if (entity.is.closure || (entity.parent != none && facts.entities[entity.parent].is.closure)) return "a lambda";
    if (entity.name.empty()) return fmt::format("an unnamed {}", kindName(entity.kind));
    const bool local = entity.kind == Kind::local || entity.kind == Kind::parameter;
    if (local && entity.is.implicit) return "the loop's range";
    return fmt::format("'{}'", local ? entity.name : qualifiedName(facts, id));
}

std::string_view kindName(Kind kind) {
    switch (kind) {
    case Kind::space: return "namespace";
    case Kind::record: return "class";
    case Kind::enumeration: return "enum";
    case Kind::enumerator: return "enumerator";
    case Kind::alias: return "alias";
    case Kind::function: return "function";
    case Kind::method: return "method";
    case Kind::constructor: return "constructor";
    case Kind::destructor: return "destructor";
    case Kind::variable: return "variable";
    case Kind::field: return "field";
    case Kind::local: return "local";
    case Kind::parameter: return "parameter";
    case Kind::import: return "using";
    case Kind::directive: break;
    }
    return "declaration";
}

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
