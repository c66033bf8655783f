#include "cook.hpp"

#include <solaris/detail/design.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solcook {
namespace {

using namespace solaris;
using detail::Assignment;
using detail::ObjectDesign;

class Cook {
public:
    explicit Cook(const Classes& classes) : classes_(&classes) {}

    Cooked run(const MapFolder& folder) && {
        std::shared_ptr<const Prefabs> prefabs;
        attempt([&] { prefabs = folder.prefabs(); });
        if (prefabs == nullptr) return std::move(cooked_);
        for (const auto& entry : *prefabs) attempt([&] { addPrefab(entry.first, *prefabs); });
        for (const std::string& name : folder.mapNames()) attempt([&] { addMap(*folder.map(name), *prefabs); });
        return std::move(cooked_);
    }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            refuse(error.what());
        }
    }

    void refuse(const std::string& message) {
        if (said_.insert(message).second) cooked_.errors.push_back(message);
    }

    void addPrefab(const std::string& name, const Prefabs& prefabs) {
        for (StoredObject& object : shipped(detail::designPrefab(name, prefabs, *classes_)))
            cooked_.pack.prefabs.emplace(
                name, Prefab{.file = fmt::format("prefabs/{}.toml", name), .object = std::move(object)});
    }

    void addMap(const Map& map, const Prefabs& prefabs) {
        // No path of this machine, and no line, so that a comment changes no byte of the pack.
        Map cooked{.name = map.name,
                   .file = map.name + ".toml",
                   .blocks = map.blocks,
                   .objects = shipped(detail::designMap(map, prefabs, *classes_)),
                   .terrain = map.terrain};
        for (StoredBlocks& box : cooked.blocks) box.origin = {};
        cooked_.pack.maps.push_back(std::move(cooked));
    }

    std::vector<StoredObject> shipped(const detail::Design& design) {
        for (const detail::Unknown& each : design.unknown) refuse(locate(each.where, describe(each, *classes_)));
        std::vector<StoredObject> objects;
        for (const ObjectDesign& object : design.objects) {
            if (!object.isEditorOnly) objects.push_back(shipped(object));
        }
        return objects;
    }

    StoredObject shipped(const ObjectDesign& design) {
        StoredObject object{.id = std::string(design.id), .at = design.at, .persistent = design.isPersistent};
        if (design.name != design.id) object.name = design.name;
        for (const Type* type : design.types) {
            if (!type->isObject && type->shipped) object.behaviour(type->name);
            if (type->isObject && type->key != detail::typeKey<GameObject>()) object.self.type = type->name;
        }
        for (const Assignment& each : design.assignments) {
            const Type& type = *design.types[each.part];
            if (!type.shipped || !each.property->shipped) continue;
            checkEnumerator(each);
            (type.isObject ? object.self : object.behaviour(type.name)).set(each.stored->name, each.stored->value);
        }
        return object;
    }

    void checkEnumerator(const Assignment& assignment) {
        const auto* const name = std::get_if<std::string>(&assignment.stored->value);
        if (name == nullptr || classes_->ships(*assignment.property, *name)) return;
        refuse(locate({.file = assignment.file, .line = assignment.stored->origin.line},
                      fmt::format("'{}' ships, but its value \"{}\" is stripped; choose another",
                                  assignment.stored->name, *name)));
    }

    const Classes* classes_;
    Cooked cooked_;
    std::set<std::string> said_;
};

} // namespace

Cooked cook(const MapFolder& folder, const Classes& classes) {
    return Cook(classes).run(folder);
}

} // namespace solcook
