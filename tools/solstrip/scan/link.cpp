#include "scan/link.hpp"

#include "scan/hash.hpp"
#include "scan/merge.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/IntEqClasses.h>

#include <algorithm>
#include <utility>

namespace solstrip {

namespace {

bool isDefined(const Entity& entity) {
    return entity.kind != Kind::space && entity.hasDefinition();
}

class Linker {
public:
    explicit Linker(const Facts& facts)
        : files_(facts.files), entities_(facts.entities), classes_(static_cast<unsigned>(facts.entities.size())) {}

    void joinByDeclaration() {
        for (EntityId id = 0; id < entities_.size(); ++id) {
            const Entity& entity = entities_[id];
            const std::uint64_t scope = entity.parent == none ? 0 : entities_[entity.parent].linkName;
            for (const Declaration& each : entity.declarations) {
                // Two programs' own classes of one name may share a forward declaration.
                if (entity.is.instantiated || (entity.kind == Kind::record && !each.definition)) continue;
                std::uint64_t key = hashWords(scope, entity.is.external ? entity.linkName : hashText(entity.name),
                                              entity.kind, each.at.file, each.at.offset);
                for (const Place step : each.trail) key = hashWords(key, step.file, step.offset);
                join(key, id);
            }
        }
    }

    void joinByName(const std::vector<std::vector<std::size_t>>& programs, bool programsKnown) {
        std::vector<bool> apart(entities_.size());
        const auto definitions = programsKnown ? Definitions() : firstDefinitions();
        for (EntityId id = 0; id < entities_.size(); ++id) {
            const Entity& entity = entities_[id];
            if (!programsKnown && isDefined(entity)) {
                apart[id] = classes_.findLeader(definitions.at(entity.linkName)) != classes_.findLeader(id);
            }
            const auto isApart = [&](EntityId other) { return other != none && apart[other]; };
            apart[id] = apart[id] || isApart(entity.parent) || std::ranges::any_of(entity.arguments, isApart);
            if (apart[id]) continue;
            for (const std::size_t program : programs[id]) join(hashWords(entity.linkName, program), id);
        }
    }

    std::vector<EntityId> numbers() && {
        classes_.compress();
        std::vector<EntityId> ids(entities_.size());
        for (EntityId id = 0; id < ids.size(); ++id) ids[id] = classes_[id];
        return ids;
    }

private:
    using Definitions = std::unordered_map<std::uint64_t, EntityId>;

    /// For each name, the definition in the file whose path comes first.
    [[nodiscard]] Definitions firstDefinitions() const {
        const auto path = [&](EntityId id) {
            const Place at = std::ranges::find(entities_[id].declarations, true, &Declaration::definition)->at;
            return at ? std::string_view(files_[at.file].path.native()) : "";
        };
        Definitions first;
        for (EntityId id = 0; id < entities_.size(); ++id) {
            if (!isDefined(entities_[id])) continue;
            EntityId& known = first.try_emplace(entities_[id].linkName, id).first->second;
            if (path(id) < path(known)) known = id;
        }
        return first;
    }

    void join(std::uint64_t key, EntityId id) { classes_.join(first_.try_emplace(key, id).first->second, id); }

    const std::vector<File>& files_;
    const std::vector<Entity>& entities_;
    llvm::IntEqClasses classes_;
    llvm::DenseMap<std::uint64_t, EntityId> first_;
};

} // namespace

void link(Facts& facts, const std::vector<std::vector<std::size_t>>& programs, bool programsKnown) {
    Linker linker(facts);
    linker.joinByDeclaration();
    linker.joinByName(programs, programsKnown);
    const std::vector<EntityId> ids = std::move(linker).numbers();

    // In place: no entity's new id is above its old one.
    std::vector<Entity>& linked = facts.entities;
    std::size_t count = 0;
    for (EntityId id = 0; id < ids.size(); ++id) {
        Entity entity = std::move(facts.entities[id]);
        renumber(entity, ids, {});
        // Bodies and bases that differed only in ids now fall together.
        Entity repeated;
        repeated.is = entity.is;
        repeated.footprint = entity.footprint;
        repeated.bodies = std::exchange(entity.bodies, {});
        repeated.bases = std::exchange(entity.bases, {});
        if (ids[id] == count) {
            linked[count++] = std::move(entity);
        } else {
            absorb(linked[ids[id]], std::move(entity));
        }
        absorb(linked[ids[id]], std::move(repeated));
    }
    linked.resize(count);
}

} // namespace solstrip
