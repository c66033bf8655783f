#include "plan/layouts.hpp"

#include "plan/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solstrip {

namespace {

/// The mirror adds its definition.
constexpr std::string_view registrationFunction = "solstrip::registerBehaviours";

/// What a declared value replaces in the entity's type, as in an array's bound.
EntityId goneInType(const Codebase& code, const Entity& entity) {
    EntityId found = none;
    for (const Body& body : entity.bodies) {
        if (body.inType)
            forEachNode(body.root, [&](const Node& node) { found = code.gone(node.entity) ? node.entity : found; });
    }
    return found;
}

/// For each entity, the stripped member or base that changes the layout of a class that the entity leads to.
std::vector<EntityId> findChanges(const Codebase& code) {
    std::vector<std::vector<EntityId>> holders(code.size());
    std::vector<EntityId> changes(code.size(), none);
    std::vector<EntityId> changed;
    const auto change = [&](EntityId id, EntityId cause) {
        if (id == none || cause == none || changes[id] != none || code.stripped(id)) return;
        changes[id] = cause;
        changed.push_back(id);
    };
    for (EntityId id = 0; id < code.size(); ++id) {
        const Entity& entity = code[id];
        const bool inLayout = entity.kind == Kind::field || entity.is.isVirtual;
        if (inLayout && code.gone(id)) change(entity.parent, id);
        if (inLayout) holders[id].push_back(entity.parent);
        change(id, goneInType(code, entity));
        for (const EntityId needed : entity.needs) holders[needed].push_back(id);
        for (const Base& base : entity.bases) {
            if (base.record == none) continue;
            holders[base.record].push_back(id);
            if (code.gone(base.record)) change(id, base.record);
        }
    }
    while (!changed.empty()) {
        const EntityId id = changed.back();
        changed.pop_back();
        for (const EntityId holder : holders[id]) change(holder, changes[id]);
    }
    return changes;
}

bool isBuiltElsewhere(const Facts& facts, EntityId id) {
    const Entity& entity = facts.entities[id];
    const bool isFunction = entity.kind >= Kind::function && entity.kind <= Kind::destructor;
    return (isFunction || entity.kind == Kind::variable) && !entity.is.library && !entity.is.pure &&
           !entity.is.generic && !entity.is.instantiated && !entity.declarations.empty() && !entity.hasCode() &&
           !entity.hasDefinition() && qualifiedName(facts, id) != registrationFunction;
}

} // namespace

void checkLayouts(Codebase& code, const std::vector<Outcome>& outcomes) {
    const std::vector<EntityId> changes = findChanges(code);
    std::vector<bool> reported(code.size());
    for (EntityId user = 0; user < code.size(); ++user) {
        for (const Use& use : code.stripped(user) ? std::span<const Use>() : outcomes[user].uses) {
            const Entity& used = code[use.entity];
            const EntityId cause =
                changes[use.entity] != none || used.parent == none ? changes[use.entity] : changes[used.parent];
            if (cause == none || !use.evaluated || reported[use.entity] || !isBuiltElsewhere(code.facts, use.entity))
                continue;
            reported[use.entity] = true;
            code.diagnostics.push_back(refusal(
                code, Code::unsafe, use.place ? use.place : used.place,
                fmt::format("{} is defined in no source that is stripped, so its code still has {} in the layout",
                            display(code.facts, use.entity), display(code.facts, cause)),
                cause, "build the library that defines it from its sources, as a target of this project"));
        }
    }
}

} // namespace solstrip
