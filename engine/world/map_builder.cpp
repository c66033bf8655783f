#include "map_builder.hpp"

#include "stored_value.hpp"

#include <solaris/mode.hpp>

#include <fmt/core.h>

#include <unordered_map>

namespace solaris::detail {
namespace {

template <class Items, class Keep> SOL_EDITOR_ONLY std::string listNames(const Items& items, Keep keep) {
    std::vector<std::string> names;
    for (const auto& item : items) {
        if (keep(item)) names.emplace_back(item.name);
    }
    return listOf(names);
}

class MapBuilder {
public:
    MapBuilder(const Map& map, Stage& stage) : map_(&map), stage_(&stage) {}

    std::vector<std::string> build() {
        for (const StoredObject& stored : map_->objects) create(stored);
        for (const auto& [stored, member] : parts_) {
            for (const StoredProperty& property : stored->properties) assign(property, *member);
        }
        return std::move(warnings_);
    }

private:
    struct Built {
        const StoredPart* stored;
        const Member* member;
    };

    SourceLine at(unsigned line) const { return {.file = map_->file, .line = line}; }

    void create(const StoredObject& stored) {
        if (stored.editorOnly && !hasEditor()) return;
        const Type* const self = typeOf(stored.self, true);
        if (self == nullptr) return;

        ObjectPlan plan{.types = {self},
                        .id = stored.id,
                        .name = stored.name,
                        .at = stored.at,
                        .isEditorOnly = stored.editorOnly || !self->shipped};
        std::vector<const StoredPart*> known{&stored.self};
        for (const StoredPart& behaviour : stored.behaviours) {
            if (const Type* type = typeOf(behaviour, false)) {
                plan.types.push_back(type);
                known.push_back(&behaviour);
            }
        }

        GameObject& object = stage_->create(std::move(plan));
        objects_.emplace(stored.id, &object);
        for (std::size_t index = 0; index < known.size(); ++index) {
            parts_.push_back({.stored = known[index], .member = &recordOf(object).members[index]});
        }
    }

    const Type* typeOf(const StoredPart& stored, bool isObject) {
        const Type* const type = stage_->registry().named(stored.type);
        if (type == nullptr) {
            warnOfClass(stored, isObject);
        } else if (type->isObject != isObject) {
            const std::string remedy = isObject ? fmt::format("write [object.behaviours.\"{}\"]", stored.type)
                                                : fmt::format("write class = \"{}\"", stored.type);
            throw Error(at(stored.line),
                        fmt::format("'{}' is {}; {}", stored.type,
                                    isObject ? "a behaviour, not a GameObject" : "a GameObject, not a behaviour",
                                    remedy));
        } else if (type->construct == nullptr) {
            throw Error(at(stored.line), fmt::format("'{}' is abstract; override onCleanUp and its other pure virtual "
                                                     "methods, or name a class that does",
                                                     stored.type));
        }
        return type;
    }

    void assign(const StoredProperty& stored, const Member& member) {
        const Property* const property = findProperty(*member.type, stored.name);
        if (property == nullptr) {
            warnOfProperty(stored, *member.type);
            return;
        }
        Value value = convertStored(stored.value, *property, at(stored.line));
        if (property->kind == PropertyKind::ref) {
            const bool ships = property->shipped && member.type->shipped && !member.part->object().isEditorOnly();
            value = resolve(std::get<std::string>(value), *property, ships, at(stored.line));
        }
        property->set(*member.part, value);
    }

    AnyRef resolve(const std::string& id, const Property& property, bool ships, SourceLine where) const {
        if (id.empty()) return {};
        const auto refusal = [&](std::string_view reason) {
            return Error(where, fmt::format("'{}' cannot refer to '{}': {}", property.name, id, reason));
        };

        const Type* const wanted = stage_->registry().withKey(property.target);
        if (wanted == nullptr) throw refusal("its T is neither a behaviour nor a GameObject; make it a Ref to one");
        const auto found = objects_.find(id);
        if (found == objects_.end()) throw refusal(R"(no object has that id; write the id of one, or "" for none)");
        GameObject& object = *found->second;
        if (ships && object.isEditorOnly()) {
            throw refusal("that object is editor-only; ship it, or mark the property SOL_EDITOR_ONLY");
        }
        void* const target = findPart(object, wanted->key, wanted->cast);
        if (target == nullptr) {
            throw refusal(fmt::format("that object has no {}; give it one, or name another", wanted->name));
        }
        return {.owner = object.handle(), .target = target};
    }

    // Production warns of nothing: to it, the name of something stripped is as unknown as a misspelt one.
    SOL_EDITOR_ONLY void warnOfClass(const StoredPart& stored, bool isObject) {
        const auto fits = [&](const Type& type) { return type.isObject == isObject && type.construct != nullptr; };
        warn(stored.line, fmt::format("the game has no {} '{}', so {} is skipped; it has: {}",
                                      isObject ? "object class" : "behaviour", stored.type,
                                      isObject ? "the object" : "it", listNames(stage_->registry().types(), fits)));
    }

    SOL_EDITOR_ONLY void warnOfProperty(const StoredProperty& stored, const Type& type) {
        warn(stored.line, fmt::format("'{}' has no SOL_PROPERTY '{}', so it is skipped; it has: {}", type.name,
                                      stored.name, listNames(type.properties, [](const Property&) { return true; })));
    }

    SOL_EDITOR_ONLY void warn(unsigned line, const std::string& message) {
        warnings_.push_back(locate(at(line), "warning: " + message));
    }

    const Map* map_;
    Stage* stage_;
    std::vector<Built> parts_;
    std::unordered_map<std::string_view, GameObject*> objects_;
    std::vector<std::string> warnings_;
};

} // namespace

std::vector<std::string> buildMap(const Map& map, Stage& stage, Blocks& blocks) {
    for (const StoredBlocks& box : map.blocks) blocks.fill(box.from, box.to, box.kind);
    return MapBuilder(map, stage).build();
}

} // namespace solaris::detail
