#include <solaris/error.hpp>
#include <solaris/map.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace solaris {
namespace {

template <class Item> Item& findOrInsert(std::vector<Item>& items, std::string Item::* key, std::string_view name) {
    const auto found = std::ranges::lower_bound(items, name, {}, key);
    if (found != items.end() && *found.*key == name) return *found;
    Item& added = *items.emplace(found);
    added.*key = name;
    return added;
}

struct Spell {
    std::string operator()(const std::string& text) const { return fmt::format("\"{}\"", text); }
    std::string operator()(Vec3 place) const { return toString(place); }
    std::string operator()(double number) const {
        const std::string text = fmt::format("{}", number);
        return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
    }
    std::string operator()(auto value) const { return fmt::format("{}", value); }
};

} // namespace

std::string spellValue(const StoredValue& value) {
    return std::visit(Spell{}, value);
}

std::optional<std::string> problemOf(const Terrain& terrain) {
    for (const auto& [name, value, most] : {std::tuple("size", terrain.size, Terrain::largestSize),
                                            {"height", terrain.height, Terrain::greatestHeight}}) {
        if (value < 1 || value > most) return fmt::format("the terrain's {} is {}; make it 1 to {}", name, value, most);
    }
    return std::nullopt;
}

void StoredPart::set(std::string_view property, StoredValue value) {
    findOrInsert(properties, &StoredProperty::name, property).value = std::move(value);
}

StoredPart& StoredObject::behaviour(std::string_view type) {
    return findOrInsert(behaviours, &StoredPart::type, type);
}

StoredObject& Map::object(std::string_view id) {
    const auto found = std::ranges::find(objects, id, &StoredObject::id);
    if (found == objects.end()) throw Error(fmt::format("the map '{}' has no object with the id '{}'", name, id));
    return *found;
}

} // namespace solaris
