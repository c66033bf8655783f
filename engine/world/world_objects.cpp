// World: spawning, destroying and finding objects.

#include "blueprint.hpp"
#include "furnish.hpp"
#include "world_entry.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

void append(std::vector<ObjectRef>& refs, const detail::Population& population) {
    for (const Handle<GameObject>& handle : population.handles()) refs.emplace_back(handle, handle.get());
}

/// Adds to a prefab's classes, if there is one, those that it lacks.
void addTypes(std::vector<const Type*>& types, std::initializer_list<detail::Key> parts, const Registry& registry) {
    const auto ofPrefab = std::ssize(types);
    if (types.empty()) types.push_back(registry.withKey(detail::typeKey<GameObject>()));
    for (const detail::Key key : parts) {
        const Type* const type = registry.withKey(key);
        const auto isOne = [&](const Type* had) {
            return had == type || (had->shipped && registry.derives(*had, *type));
        };
        if (type != nullptr && std::any_of(types.begin(), types.begin() + ofPrefab, isOne)) continue;
        if (type == nullptr || type->isAbstract) {
            throw Error(
                "cannot spawn that class; name a behaviour or a GameObject that is not abstract, not a template "
                "and not declared inside a function");
        }
        if (!type->isObject) {
            types.push_back(type);
        } else if (const Type* other = std::exchange(types.front(), type);
                   other->key != detail::typeKey<GameObject>()) {
            throw Error(fmt::format("cannot spawn an object that is both a {} and a {}; name one of them", other->name,
                                    type->name));
        }
    }
}

/// Gives back the numbers that are drawn while it lives, so that what only draws cannot change a run.
class RandomLoan {
public:
    explicit RandomLoan(Random& random) : random_(&random), before_(random) {}
    RandomLoan(const RandomLoan&) = delete;
    RandomLoan& operator=(const RandomLoan&) = delete;
    ~RandomLoan() { *random_ = before_; }

private:
    Random* random_;
    Random before_;
};

} // namespace

const detail::ObjectDesign& World::prefabNamed(const std::string& name) {
    auto known = prefabs_.find(name);
    if (known == prefabs_.end()) {
        known = prefabs_
                    .emplace(name, std::make_shared<const detail::Design>(
                                       detail::designPrefab(name, *current_->prefabs, stage_->registry())))
                    .first;
        warnOf(*known->second);
    }
    const std::vector<detail::ObjectDesign>& objects = known->second->objects;
    if (objects.empty() || objects.front().isEditorOnly) {
        throw Error(fmt::format("cannot spawn the prefab '{}', which would not ship; give it a class that the game "
                                "has, and do not make it editor-only",
                                name));
    }
    return objects.front();
}

ObjectRef World::create(std::initializer_list<detail::Key> parts, Spawn spawn, bool isPlayer) {
    if (current_ == nullptr) throw Error("cannot spawn while no map is open; open one first");
    const detail::ObjectDesign* const prefab = spawn.prefab.empty() ? nullptr : &prefabNamed(spawn.prefab);
    std::vector<const Type*> types;
    types.reserve(1 + parts.size());
    if (prefab != nullptr) {
        types = prefab->types;
        if (spawn.name.empty()) spawn.name = prefab->name;
    }
    addTypes(types, parts, stage_->registry());
    const auto ships = [](const Type* type) { return type->shipped; };
    const bool isPlain = prefab == nullptr && types.front()->key == detail::typeKey<GameObject>();
    const bool isEditorOnly =
        isPlain ? types.size() > 1 && std::none_of(types.begin() + 1, types.end(), ships) : !ships(types.front());
    ObjectRef object;
    enter([&] {
        object = stage_->create({.types = types,
                                 .name = std::move(spawn.name),
                                 .at = spawn.at,
                                 .isPlayer = isPlayer,
                                 .isEditorOnly = isEditorOnly});
        if (prefab != nullptr) assign(*object, *prefab, {});
    });
    return object;
}

void World::destroy(GameObject& object) {
    enter([&] { stage_->destroy(object); });
}

ObjectRef World::find(std::string_view id) const {
    const auto isAtHome = [&](const GameObject& object) {
        return !object.isPersistent() || stage_->homeOf(object) == current_->map->name;
    };
    GameObject* const object = stage_->population().find(id, isAtHome);
    return object == nullptr ? ObjectRef() : *object;
}

std::vector<ObjectRef> World::objectsAt(Cell cell) const {
    return stage_->population().places().at(cell);
}

std::vector<ObjectRef> World::objectsWithin(Vec3 centre, float radius) const {
    return stage_->population().places().within(centre, radius);
}

std::vector<ObjectRef> World::objectsInSight(const Sight& sight) const {
    std::vector<ObjectRef> refs = stage_->population().places().inSight(sight);
    SOL_EDITOR_BLOCK {
        if (mode_ != Mode::play)
            std::ranges::copy(stage_->editorPopulation().places().inSight(sight), std::back_inserter(refs));
    }
    return refs;
}

ObjectRef World::findInEditor(std::string_view id) const {
    GameObject* const object = stage_->editorPopulation().find(id, [](const GameObject&) { return true; });
    return object == nullptr ? find(id) : *object;
}

std::vector<ObjectRef> World::objects() const {
    std::vector<ObjectRef> refs;
    append(refs, stage_->population());
    return refs;
}

std::vector<ObjectRef> World::objectsInEditor() const {
    std::vector<ObjectRef> refs = objects();
    append(refs, stage_->editorPopulation());
    return refs;
}

std::uint64_t World::turnover() const {
    return stage_->turnover();
}

std::vector<ObjectRef> World::targetsFor(const Part& owner, std::string_view property) const {
    const Property* const reference = findProperty(owner.type(), property);
    const Type* const wanted = reference == nullptr ? nullptr : stage_->registry().withKey(reference->target);
    if (wanted == nullptr) throw Error(fmt::format("'{}' has no Ref property '{}'", owner.type().name, property));
    const bool ships = reference->shipped && owner.type().shipped && !owner.object().isEditorOnly();
    std::vector<ObjectRef> targets = objectsInEditor();
    std::erase_if(targets, [&](const ObjectRef& object) {
        const bool isVisitor = object->isPersistent() && stage_->homeOf(*object) != mapName();
        return object->isRuntime() || isVisitor || (ships && object->isEditorOnly()) ||
               detail::findPart(*object, wanted->key, wanted->cast) == nullptr;
    });
    return targets;
}

void World::visitInEditor(const std::vector<ObjectRef>& objects, const std::function<void(Part&)>& visit) {
    enter([&] {
        const RandomLoan loan(random_);
        for (const ObjectRef& object : objects) {
            if (!object) continue;
            for (Part* part : object->parts()) {
                if (object) visit(*part);
            }
        }
    });
}

Figure World::figureOf(GameObject& object) {
    Figure figure;
    if (object.isEditorOnly()) return figure;
    enter([&] {
        const RandomLoan loan(random_);
        for (const detail::Member& member : detail::recordOf(object).members) {
            if (member.type->shipped) detail::callHook<&Drawable::onDraw>(member, figure);
        }
    });
    return figure;
}

std::vector<ObjectRef> World::players() const {
    return stage_->players().list();
}

} // namespace solaris
