#include "scan/order.hpp"

#include "scan/merge.hpp"

#include <algorithm>
#include <numeric>

namespace solstrip {

namespace {

/// For each index below `count`, its rank.
template <class Key> std::vector<std::uint32_t> ranks(std::size_t count, const Key& key) {
    std::vector<std::uint32_t> sorted(count);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, {}, key);
    std::vector<std::uint32_t> rank(count);
    for (std::uint32_t index = 0; index < count; ++index) rank[sorted[index]] = index;
    return rank;
}

template <class T> void permute(std::vector<T>& items, std::vector<std::uint32_t> rank) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        while (rank[index] != index) {
            std::swap(items[index], items[rank[index]]);
            std::swap(rank[index], rank[rank[index]]);
        }
    }
}

/// Where a person would look for it: a type's definition, or else its declaration in a header.
void choosePlace(Entity& entity, const std::vector<FileId>& files, const std::vector<bool>& isSource) {
    const auto rank = [&](const Declaration& each) {
        const bool isType = entity.kind == Kind::record || entity.kind == Kind::enumeration;
        const auto marksIt = [&](const Marker& marker) { return each.whole.holds(marker.place); };
        const bool unmarked = entity.kind == Kind::space && std::ranges::none_of(entity.markers, marksIt);
        return std::tuple(!each.at, unmarked, each.befriends, each.definition != isType,
                          each.at && isSource[each.at.file], each.at ? files[each.at.file] : none, each.at.offset);
    };
    std::ranges::stable_sort(entity.declarations, {}, rank);
    if (!entity.declarations.empty() && entity.declarations.front().at) entity.place = entity.declarations.front().at;
}

} // namespace

void putInOrder(Facts& facts, const Project& project) {
    std::vector<std::string> paths;
    paths.reserve(facts.files.size());
    for (const File& file : facts.files) paths.push_back(project.portable(file.path));
    const std::vector<FileId> files = ranks(paths.size(), [&](FileId id) { return std::string_view(paths[id]); });

    std::vector<bool> isSource(files.size());
    for (const Unit& unit : facts.units) isSource[unit.main] = true;
    for (Entity& entity : facts.entities) choosePlace(entity, files, isSource);
    const std::vector<EntityId> entities = ranks(facts.entities.size(), [&](EntityId id) {
        const Entity& entity = facts.entities[id];
        return std::tuple(entity.place ? files[entity.place.file] : none, entity.place.offset,
                          bool{entity.is.instantiated}, entity.linkName, entity.key);
    });

    renumber(facts, entities, files);
    permute(facts.files, files);
    permute(facts.entities, entities);
    for (File& file : facts.files) std::ranges::sort(file.includes);
    for (Unit& unit : facts.units) std::ranges::sort(unit.files);
    for (Entity& entity : facts.entities) {
        std::ranges::sort(entity.markers);
        std::ranges::sort(entity.definedIn);
        std::ranges::sort(entity.bodies, {}, [](const Body& body) {
            return std::tuple(body.inType, !body.inSignature, body.root.at, body.hash);
        });
    }
}

} // namespace solstrip
