#include "plan/names.hpp"

#include <fmt/format.h>

#include <cstring>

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

} // namespace solstrip
