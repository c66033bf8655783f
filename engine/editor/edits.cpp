#include <solaris/detail/design.hpp>
#include <solaris/editor/edits.hpp>
#include <solaris/registry.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace solaris::editor {
namespace {

/// Only the game's classes can tell a reference from a text that happens to be an id.
void changeReferences(Map& map, const Prefabs& prefabs, const std::string& id, const std::string& newId) {
    std::unordered_set<const StoredProperty*> references;
    for (const detail::ObjectDesign& object : detail::designMap(map, prefabs, Registry::ofGame()).objects) {
        for (const detail::Assignment& each : object.assignments) {
            if (each.property->kind == PropertyKind::ref && std::get<std::string>(each.value) == id)
                references.insert(each.stored);
        }
    }
    const auto change = [&](StoredPart& part) {
        for (auto each = part.properties.end(); each != part.properties.begin();) {
            if (!references.contains(&*--each)) continue;
            each->value = newId;
            if (newId.empty()) each = part.properties.erase(each);
        }
    };
    for (StoredObject& object : map.objects) {
        change(object.self);
        std::ranges::for_each(object.behaviours, change);
    }
}

StoredPart& partFor(StoredObject& object, const Type& type) {
    return type.isObject ? object.self : object.behaviour(type.name);
}

struct Store {
    const Property* property;

    StoredValue operator()(Colour colour) const { return toString(colour); }
    StoredValue operator()(const AnyRef& ref) const { return ref.owner.get() == nullptr ? "" : ref.owner.get()->id(); }
    StoredValue operator()(const auto& value) const { return value; }

    StoredValue operator()(std::int64_t number) const {
        if (property->kind == PropertyKind::enumeration) return toString(number, *property);
        return number;
    }

    /// So that the file says 0.1, and not 0.10000000149011612.
    StoredValue operator()(float number) const {
        const std::string text = fmt::format("{}", number);
        double wide = number;
        std::from_chars(text.data(), text.data() + text.size(), wide);
        return wide;
    }
};

bool isNowhereAbove(Cell a, Cell b) {
    return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

} // namespace

void addObject(Map& map, StoredObject object) {
    std::unordered_set<std::string_view> taken;
    for (const StoredObject& each : map.objects) taken.insert(each.id);
    const std::size_t digits = object.id.find_last_not_of("0123456789");
    const std::string stem =
        digits != std::string::npos && object.id[digits] == '_' ? object.id.substr(0, digits) : object.id;
    for (int number = 2; taken.contains(object.id); ++number) object.id = fmt::format("{}_{}", stem, number);
    object.origin = {};
    map.objects.push_back(std::move(object));
}

void removeObject(Map& map, const Prefabs& prefabs, const std::string& id) {
    changeReferences(map, prefabs, id, "");
    std::erase_if(map.objects, [&](const StoredObject& object) { return object.id == id; });
}

void changeId(Map& map, const Prefabs& prefabs, const std::string& id, const std::string& newId) {
    if (newId != id && std::ranges::count(map.objects, newId, &StoredObject::id) > 0)
        throw Error(fmt::format("another object has the id '{}'; choose one that is free", newId));
    changeReferences(map, prefabs, id, newId);
    map.object(id).id = newId;
}

bool inherits(const StoredObject& object, const Prefabs& prefabs, const Type& type) {
    if (!prefabs.contains(object.prefab)) return false;
    const detail::Design design = detail::designPrefab(object.prefab, prefabs, Registry::ofGame());
    return !design.objects.empty() && std::ranges::count(design.objects.front().types, &type) > 0;
}

void removeBehaviour(StoredObject& object, std::string_view type) {
    std::erase_if(object.behaviours, [&](const StoredPart& part) { return part.type == type; });
}

bool overrides(const StoredObject& object, const Type& type, std::string_view property) {
    const auto has = [&](const StoredPart& part) {
        return std::ranges::count(part.properties, property, &StoredProperty::name) > 0;
    };
    if (type.isObject) return has(object.self);
    const auto part = std::ranges::find(object.behaviours, type.name, &StoredPart::type);
    return part != object.behaviours.end() && has(*part);
}

StoredValue storedFrom(const Value& value, const Property& property) {
    return std::visit(Store{&property}, value);
}

void setProperty(StoredObject& object, const Type& type, std::string_view property, StoredValue value) {
    const auto* const number = std::get_if<double>(&value);
    const auto* const place = std::get_if<Vec3>(&value);
    if ((number != nullptr && !std::isfinite(*number)) || (place != nullptr && !isFinite(*place)))
        throw Error(fmt::format("'{}' cannot hold a number that large; type a smaller one", property));
    partFor(object, type).set(property, std::move(value));
}

void revertProperty(StoredObject& object, const Prefabs& prefabs, const Type& type, std::string_view property) {
    std::vector<StoredProperty>& properties = partFor(object, type).properties;
    std::erase_if(properties, [&](const StoredProperty& each) { return each.name == property; });
    if (properties.empty() && inherits(object, prefabs, type)) removeBehaviour(object, type.name);
}

StoredBlocks ordered(StoredBlocks box) {
    for (const auto axis : {&Cell::x, &Cell::y, &Cell::z}) {
        if (box.from.*axis > box.to.*axis) std::swap(box.from.*axis, box.to.*axis);
    }
    return box;
}

void paint(Map& map, StoredBlocks box) {
    box = ordered(box);
    bool coversAny = map.terrain.has_value();
    std::erase_if(map.blocks, [&](const StoredBlocks& earlier) {
        const auto [kind, low, high, origin] = ordered(earlier);
        const bool isHidden = isNowhereAbove(box.from, low) && isNowhereAbove(high, box.to);
        if (!isHidden && isNowhereAbove(low, box.to) && isNowhereAbove(box.from, high)) coversAny = true;
        return isHidden;
    });
    if (!box.kind.empty() || coversAny) map.blocks.push_back(std::move(box));
}

} // namespace solaris::editor
