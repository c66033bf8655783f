#pragma once

#include "project/project.hpp"
#include "scan/facts.hpp"

#include <span>
#include <unordered_map>

namespace solstrip {

/// Gathers the facts of many sources, holding what they share once.
class Merger {
public:
    explicit Merger(const Project& project) : project_(project) { facts_.units.resize(project.sources.size()); }

    /// `sources` are those of the part's units, as indices into the project's.
    void add(Facts part, std::span<const std::size_t> sources);
    Facts finish() &&;

private:
    std::vector<FileId> addFiles(const Facts& part);
    void addEntities(std::vector<Entity>& entities, const std::vector<EntityId>& ids,
                     std::span<const std::size_t> sources);

    const Project& project_;
    Facts facts_;
    std::unordered_map<std::string, FileId> files_;
    std::unordered_map<std::uint64_t, EntityId> entities_;
    std::vector<std::vector<std::size_t>> programs_; ///< For each entity, those that know it.
};

/// Gives each id of a file its new value, and each of an entity.
void renumber(Facts& facts, const std::vector<EntityId>& entities, const std::vector<FileId>& files);

/// Gives each id in the entity and its bodies its new value. An empty table leaves that kind of id alone.
void renumber(Entity& entity, const std::vector<EntityId>& entities, const std::vector<FileId>& files);

/// Adds what another source knows of the same entity.
void absorb(Entity& entity, Entity other);

} // namespace solstrip
