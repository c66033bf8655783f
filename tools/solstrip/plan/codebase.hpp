#pragma once

#include "plan/plan.hpp"

#include <functional>
#include <map>
#include <unordered_map>

namespace solstrip {

/// The facts with their links in both directions, and what has been decided about them so far.
class Codebase {
public:
    Codebase(const Facts& facts, const Rules& rules);

    const Entity& operator[](EntityId id) const { return facts.entities[id]; }
    [[nodiscard]] EntityId size() const { return static_cast<EntityId>(facts.entities.size()); }

    [[nodiscard]] Status status(EntityId id) const { return id == none ? Status::kept : fates[id].status; }
    [[nodiscard]] bool stripped(EntityId id) const { return status(id) != Status::kept; }
    /// Whether naming it needs stripped code. A stripped override of a kept method yields to that method instead.
    [[nodiscard]] bool gone(EntityId id) const { return stripped(id) && !yields[id]; }
    /// What is gone, and what the base cannot be named without; or none.
    [[nodiscard]] EntityId lostPart(const Base& base) const;
    [[nodiscard]] bool lost(const Base& base) const { return lostPart(base) != none; }
    [[nodiscard]] bool inNamespace(EntityId id) const;
    [[nodiscard]] bool strips(std::string_view tag) const { return rules.profile.strip.contains(std::string(tag)); }

    /// What is gone, and what the entity cannot be declared without; or none.
    [[nodiscard]] EntityId lostNeed(EntityId id) const;
    /// Its own marker, or that of the template that it was made from.
    [[nodiscard]] const Marker* marker(EntityId id, Marker::Role role) const;
    /// The class and all that it derives from through kept bases, bases first.
    [[nodiscard]] std::vector<EntityId> lineage(EntityId record) const;
    /// All that the method overrides, directly or not.
    [[nodiscard]] std::vector<EntityId> overridden(EntityId method) const;
    /// The kept method that its class inherits in this one's place, if any.
    [[nodiscard]] EntityId inherited(EntityId method) const;
    /// The entity whose text this one has.
    [[nodiscard]] EntityId written(EntityId id) const;
    [[nodiscard]] const std::vector<EntityId>& named(std::string_view name) const;
    /// Whether the text holds a branch that only the user's compiler may take.
    [[nodiscard]] bool inDoubt(Span span) const;
    /// The place of a line and column in solstrip.toml.
    [[nodiscard]] Place place(const Pattern& pattern) const;

    const Facts& facts;
    const Rules& rules;
    std::vector<std::vector<EntityId>> members;
    std::vector<std::vector<EntityId>> overriders;
    std::vector<std::vector<EntityId>> specializations;
    std::vector<const Node*> initializers; ///< Of variables.

    std::vector<Fate> fates;
    std::vector<bool> yields;
    std::vector<bool> keeps; ///< SOL_KEEP, or listed under `keep`.
    std::map<EntityId, std::string> values;
    std::vector<bool> droppedFiles;
    std::vector<Diagnostic> diagnostics;

private:
    std::unordered_map<std::string_view, std::vector<EntityId>> named_;
};

} // namespace solstrip
