#pragma once

#include "config/rules.hpp"
#include "plan/edits.hpp"
#include "project/project.hpp"
#include "scan/facts.hpp"

namespace solstrip {

/// In the order of how much may be lost: only marked code takes its effects along.
enum class Status : std::uint8_t { kept, helper, dependent, marked };

/// How an entity came by its status. "It" is the entity, and "the cause" is Fate::cause.
enum class Because : std::uint8_t {
    marker,
    symbols,
    paths,
    member, ///< It is declared inside the cause.
    specializes,
    overrides,
    needs, ///< Its type or signature names the cause.
    initializer,
    bases,
    onlyUsedBy,
    usedBy,
    holds, ///< The cause is declared inside it.
    keep,
    entry,
    exported,
    behaviour,
    effect,    ///< Making or destroying it has an effect.
    untouched, ///< No stripped code uses it.
    byName,    ///< A template, or a branch that only another compiler takes, has its name.
};

struct Fate {
    Status status = Status::kept;
    Because because = Because::untouched;
    EntityId cause = none;
    Place place;
    std::string tag;
};

struct Hook {
    EntityId method = none; ///< Where it is first declared.
    EntityId overrider = none;
    bool empty = false;
};

struct Behaviour {
    EntityId record = none;
    std::string name;
    std::vector<Hook> hooks;          ///< By name.
    std::vector<EntityId> properties; ///< Those of bases first.

    /// What both the registration and the lock list.
    [[nodiscard]] std::vector<Hook> registeredHooks() const;
};

/// What a profile does to the code. Each decision carries its reason, so that no report repeats the analysis.
struct Plan {
    std::vector<Fate> fates;             ///< By EntityId.
    std::vector<FileChange> changes;     ///< By FileId.
    std::vector<Behaviour> behaviours;   ///< By name.
    std::vector<Diagnostic> diagnostics; ///< By path and place.

    [[nodiscard]] bool strips(EntityId entity) const { return fates[entity].status != Status::kept; }
    [[nodiscard]] bool refuses() const;
    /// Empty for an edit that no one piece of stripped code accounts for.
    [[nodiscard]] const std::string& tagOf(const Edit& edit) const {
        return edit.block.empty() && edit.cause != none ? fates[edit.cause].tag : edit.block;
    }
};

/// Pure: it reads and writes no file.
Plan plan(const Project& project, const Facts& facts, const Rules& rules);

/// Sorts by path and place, and leaves one of each code at a place.
void tidy(std::vector<Diagnostic>& diagnostics, const Facts& facts);

} // namespace solstrip
