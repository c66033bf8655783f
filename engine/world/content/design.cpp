#include "stored_value.hpp"

#include <solaris/detail/design.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include <unordered_set>

namespace solaris::detail {
namespace {

constexpr std::size_t deepestPrefab = 100;

/// An object or one of its prefabs.
struct Layer {
    const StoredObject* object;
    std::string_view file;
    bool isPrefab;

    SourceLine at(Origin origin) const { return {.file = file, .line = origin.line}; }
};

class Designer {
public:
    Designer(const Prefabs& prefabs, const TypeTable& types) : prefabs_(&prefabs), types_(&types) {}

    Design ofMap(const Map& map) && {
        design_.objects.reserve(map.objects.size());
        ids_.reserve(map.objects.size());
        for (const StoredObject& stored : map.objects) {
            const Layer layer{.object = &stored, .file = map.file, .isPrefab = false};
            checkObject(layer);
            const auto [known, isNew] = ids_.try_emplace(stored.id, Known{.line = stored.origin.line});
            if (!isNew) {
                throw Error(layer.at(stored.origin),
                            fmt::format("the id '{}' is already used on line {}; change one of them", stored.id,
                                        known->second.line));
            }
            if (add(layer, stored.id)) known->second.index = design_.objects.size() - 1;
        }
        for (ObjectDesign& object : design_.objects) resolveReferences(object);
        return std::move(design_);
    }

    Design ofPrefab(std::string_view name) && {
        const auto prefab = prefabs_->find(name);
        if (prefab == prefabs_->end()) throw Error(noPrefab(name));
        add({.object = &prefab->second.object, .file = prefab->second.file, .isPrefab = true}, prefab->first);
        return std::move(design_);
    }

private:
    struct Known {
        unsigned line = 0;
        std::optional<std::size_t> index{}; ///< none if the object is skipped
    };

    static void checkObject(const Layer& layer) {
        const StoredObject& stored = *layer.object;
        if (stored.id.empty())
            throw Error(layer.at(stored.origin), R"('id' is empty, which a reference reads as "none"; give it a name)");
        if (!isFinite(stored.at)) {
            throw Error(layer.at(stored.origin),
                        fmt::format("'{}' is at {}; give it three finite numbers", stored.id, toString(stored.at)));
        }
    }

    std::string noPrefab(std::string_view name) const {
        std::vector<std::string> names;
        for (const auto& [each, prefab] : *prefabs_) names.push_back(each);
        return fmt::format("there is no prefab '{}'; the prefabs are: {}", name, listOf(names));
    }

    /// Leaves the farthest prefab first.
    void findLayers(Layer own) {
        layers_.assign(1, own);
        while (!layers_.back().object->prefab.empty()) {
            const Layer last = layers_.back();
            const SourceLine where = last.at(last.object->origin);
            const auto prefab = prefabs_->find(last.object->prefab);
            if (prefab == prefabs_->end()) throw Error(where, noPrefab(last.object->prefab));
            if (std::ranges::count(layers_, &prefab->second.object, &Layer::object) > 0) {
                std::string chain;
                for (const Layer& layer : layers_)
                    chain += fmt::format("{}'{}'", chain.empty() ? "" : ", then ", layer.object->prefab);
                throw Error(
                    where,
                    fmt::format("the prefab '{}' is made from itself, by way of {}; take `prefab` out of one of them",
                                prefab->first, chain));
            }
            if (layers_.size() > deepestPrefab)
                throw Error(where, fmt::format("prefabs may be made from one another {} deep at most; merge some",
                                               deepestPrefab));
            layers_.push_back({.object = &prefab->second.object, .file = prefab->second.file, .isPrefab = true});
        }
        std::ranges::reverse(layers_);
    }

    bool add(Layer own, std::string_view name) {
        findLayers(own);
        ObjectDesign object{.id = own.object->id, .name = name, .at = own.object->at, .types = {}, .assignments = {}};
        const Type* self = types_->withKey(typeKey<GameObject>());
        for (const Layer& layer : layers_) {
            if (layer.object->name) object.name = *layer.object->name;
            object.isEditorOnly = object.isEditorOnly || layer.object->editorOnly;
            object.isPersistent = object.isPersistent || layer.object->persistent;
            if (!layer.object->self.type.empty()) self = typeOf(layer.object->self, layer, true);
        }
        if (self == nullptr) return false;
        object.isEditorOnly = object.isEditorOnly || !self->shipped;
        object.types.reserve(1 + own.object->behaviours.size());
        object.types.push_back(self);
        for (const Layer& layer : layers_) {
            for (const StoredPart& stored : layer.object->behaviours) {
                const Type* const type = typeOf(stored, layer, false);
                object.isWhole = object.isWhole && type != nullptr;
                if (type != nullptr && std::ranges::count(object.types, type) == 0) object.types.push_back(type);
            }
        }
        std::ranges::sort(object.types.begin() + 1, object.types.end(), {}, &Type::name);
        for (const Layer& layer : layers_) assign(object, layer);
        design_.objects.push_back(std::move(object));
        return true;
    }

    void note(Unknown unknown) {
        // Every instance of a prefab would repeat it.
        if (noted_.insert(unknown.name.data()).second) design_.unknown.push_back(std::move(unknown));
    }

    const Type* typeOf(const StoredPart& stored, const Layer& layer, bool isObject) {
        const Type* const type = types_->named(stored.type);
        const SourceLine where = layer.at(stored.origin);
        if (type == nullptr) {
            note({.where = where, .name = stored.type, .isObject = isObject});
        } else if (type->isObject != isObject) {
            const std::string remedy =
                isObject ? fmt::format("write [{}behaviours.\"{}\"]", layer.isPrefab ? "" : "object.", stored.type)
                         : fmt::format("write class = \"{}\"", stored.type);
            throw Error(where, fmt::format("'{}' is {}; {}", stored.type,
                                           isObject ? "a behaviour, not a GameObject" : "a GameObject, not a behaviour",
                                           remedy));
        } else if (type->isAbstract) {
            throw Error(where, fmt::format("'{}' is abstract; override onCleanUp and its other pure virtual "
                                           "methods, or name a class that does",
                                           stored.type));
        }
        return type;
    }

    void assign(ObjectDesign& object, const Layer& layer) {
        assign(object, 0, layer.object->self, layer);
        for (const StoredPart& stored : layer.object->behaviours) {
            const auto type = std::ranges::find(object.types, stored.type, &Type::name);
            if (type != object.types.end())
                assign(object, static_cast<std::size_t>(type - object.types.begin()), stored, layer);
        }
    }

    void assign(ObjectDesign& object, std::size_t part, const StoredPart& stored, const Layer& layer) {
        for (const StoredProperty& each : stored.properties) {
            const SourceLine where = layer.at(each.origin);
            const Property* const property = findProperty(*object.types[part], each.name);
            if (property == nullptr) {
                note({.where = where, .name = each.name, .owner = object.types[part]});
                continue;
            }
            if (namesNoEnumerator(each.value, *property)) {
                note({.where = where, .name = each.name, .problem = describeMisfit(each.value, *property)});
                continue;
            }
            Value value = convertStored(each.value, *property, where);
            if (property->kind == PropertyKind::ref && layer.isPrefab && !std::get<std::string>(value).empty()) {
                throw Error(where, fmt::format("'{}' cannot refer to an object in a prefab, which belongs to no map; "
                                               "set it where the prefab is placed",
                                               each.name));
            }
            object.assignments.push_back(
                {.part = part, .property = property, .stored = &each, .file = layer.file, .value = std::move(value)});
        }
    }

    void resolveReferences(ObjectDesign& object) {
        for (Assignment& assignment : object.assignments) {
            if (assignment.property->kind != PropertyKind::ref || std::get<std::string>(assignment.value).empty())
                continue;
            resolve(assignment,
                    assignment.property->shipped && object.types[assignment.part]->shipped && !object.isEditorOnly);
        }
    }

    void resolve(Assignment& assignment, bool ships) {
        const std::string& id = std::get<std::string>(assignment.value);
        const SourceLine where{.file = assignment.file, .line = assignment.stored->origin.line};
        const auto because = [&](std::string_view reason) {
            return fmt::format("'{}' cannot refer to '{}': {}", assignment.property->name, id, reason);
        };
        const auto refusal = [&](std::string_view reason) { return Error(where, because(reason)); };
        const Type* const wanted = types_->withKey(assignment.property->target);
        if (wanted == nullptr) throw refusal("its T is neither a behaviour nor a GameObject; make it a Ref to one");
        const auto found = ids_.find(id);
        if (found == ids_.end()) throw refusal(R"(no object has that id; write the id of one, or "" for none)");
        const auto leaveEmpty = [&] {
            note({.where = where,
                  .name = assignment.stored->name,
                  .problem = because("that object has a class or behaviour that the game does not; correct that")});
        };
        if (!found->second.index) {
            leaveEmpty();
            return;
        }
        const ObjectDesign& target = design_.objects[*found->second.index];
        if (ships && target.isEditorOnly)
            throw refusal("that object is editor-only; ship it, or mark the property SOL_EDITOR_ONLY");
        const auto fits = [&](const Type* part) {
            return answers(*part, wanted->key, target.isEditorOnly) && derives(*part, *wanted);
        };
        if (std::ranges::none_of(target.types, fits)) {
            if (target.isWhole)
                throw refusal(fmt::format("that object has no {}; give it one, or name another", wanted->name));
            leaveEmpty();
            return;
        }
        assignment.wanted = wanted;
        assignment.target = *found->second.index;
    }

    bool derives(const Type& type, const Type& base) {
        const auto [known, isNew] = derives_.try_emplace({&type, &base});
        if (isNew) known->second = types_->derives(type, base);
        return known->second;
    }

    const Prefabs* prefabs_;
    const TypeTable* types_;
    Design design_;
    std::vector<Layer> layers_;
    std::unordered_map<std::string_view, Known> ids_;
    std::unordered_set<const void*> noted_;
    std::map<std::pair<const Type*, const Type*>, bool> derives_;
};

void checkBlocks(const StoredBlocks& box, std::string_view file) {
    std::int64_t cells = 1;
    for (const auto& [from, to] : {std::pair(box.from.x, box.to.x), {box.from.y, box.to.y}, {box.from.z, box.to.z}}) {
        if (std::min(from, to) < -StoredBlocks::farthestCell || std::max(from, to) > StoredBlocks::farthestCell) {
            throw Error({.file = file, .line = box.origin.line},
                        fmt::format("a map's blocks lie from -{0} to {0}; move these", StoredBlocks::farthestCell));
        }
        cells *= std::abs(from - to) + 1;
    }
    if (cells > StoredBlocks::mostCells) {
        throw Error({.file = file, .line = box.origin.line},
                    fmt::format("the box has {} cells, and {} is the most; shrink it or split it", cells,
                                StoredBlocks::mostCells));
    }
}

} // namespace

Design designMap(const Map& map, const Prefabs& prefabs, const TypeTable& types) {
    for (const StoredBlocks& box : map.blocks) checkBlocks(box, map.file);
    return Designer(prefabs, types).ofMap(map);
}

Design designPrefab(std::string_view name, const Prefabs& prefabs, const TypeTable& types) {
    return Designer(prefabs, types).ofPrefab(name);
}

std::string describe(const Unknown& unknown, const TypeTable& types) {
    if (!unknown.problem.empty()) return unknown.problem;
    std::vector<std::string> names;
    if (unknown.owner != nullptr) {
        for (const Property& property : unknown.owner->properties) names.emplace_back(property.name);
        return fmt::format("'{}' has no SOL_PROPERTY '{}'; it has: {}", unknown.owner->name, unknown.name,
                           listOf(names));
    }
    for (const Type& type : types.types()) {
        if (type.isObject == unknown.isObject && !type.isAbstract) names.emplace_back(type.name);
    }
    return fmt::format("the game has no {} '{}'; it has: {}", unknown.isObject ? "object class" : "behaviour",
                       unknown.name, listOf(names));
}

} // namespace solaris::detail
