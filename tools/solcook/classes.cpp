#include "classes.hpp"

#include <solaris/files.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace solcook {
namespace {

using nlohmann::json;
using solaris::PropertyKind;

constexpr std::string_view objectName = "solaris::GameObject";
constexpr std::string_view behaviourName = "solaris::GameBehaviour";

/// The compiler refuses a game that has a property of any other type.
PropertyKind kindOf(const json& field) {
    const std::map<std::string, PropertyKind> named{{"bool", PropertyKind::boolean},
                                                    {"float", PropertyKind::real32},
                                                    {"double", PropertyKind::real64},
                                                    {"solaris::Vec3", PropertyKind::position},
                                                    {"solaris::Colour", PropertyKind::colour}};
    const std::string type = field.at("type");
    if (named.contains(type)) return named.at(type);
    if (type.starts_with("solaris::Ref<")) return PropertyKind::ref;
    if (field.contains("enumerators")) return PropertyKind::enumeration;
    return field.at("bits") == 0 ? PropertyKind::string : PropertyKind::integer;
}

} // namespace

Classes::Classes(const std::filesystem::path& description) {
    solaris::Type& object = addType(objectName, keyOf(std::string(objectName)));
    object.isObject = true;
    object.isAbstract = false;
    addType(behaviourName, keyOf(std::string(behaviourName)));
    try {
        const json game = json::parse(solaris::readFile(description));
        keepsEditor_ = !game.at("strips").get<std::set<std::string>>().contains("editor");
        for (const json& behaviour : game.at("behaviours")) add(behaviour);
    } catch (const json::exception& error) {
        throw solaris::Error(fmt::format("{}: {}; remove it, and build again", description.string(), error.what()));
    }
}

std::string_view Classes::keep(std::string name) {
    return *names_.insert(std::move(name)).first;
}

solaris::detail::Key Classes::keyOf(const std::string& name) {
    return name == objectName ? solaris::detail::typeKey<solaris::GameObject>() : keep(name).data();
}

void Classes::add(const json& behaviour) {
    auto bases = behaviour.at("bases").get<std::set<std::string, std::less<>>>();
    if (!bases.contains(objectName) && !bases.contains(behaviourName)) return;
    const std::string name = behaviour.at("name");
    solaris::Type& type = addType(keep(name), keyOf(name));
    type.shipped = behaviour.at("kept");
    type.isAbstract = behaviour.at("abstract");
    type.isObject = bases.contains(objectName);
    for (const json& field : behaviour.at("properties")) type.properties.push_back(describe(field));
    bases_.emplace(&type, std::move(bases));
}

solaris::Property Classes::describe(const json& field) {
    solaris::Property property;
    property.name = keep(field.at("name"));
    property.shipped = field.at("kept");
    property.kind = kindOf(field);
    if (property.kind == PropertyKind::ref) property.target = keyOf(field.at("arguments").at(0));
    if (property.kind == PropertyKind::integer) {
        const bool isUnsigned = field.at("unsigned");
        const int magnitude = std::clamp(field.at("bits").get<int>() - (isUnsigned ? 0 : 1), 0, 63);
        property.highest = INT64_MAX >> (63 - magnitude);
        property.lowest = isUnsigned ? 0 : -property.highest - 1;
    }
    for (const json& each : field.value("enumerators", json::array())) {
        const std::string& name = enumeratorNames_.emplace_back(each.at("name"));
        property.enumerators.push_back({.name = name, .number = each.at("value")});
        if (each.at("kept") == false) strippedEnumerators_.insert(name.data());
    }
    return property;
}

bool Classes::derives(const solaris::Type& type, const solaris::Type& base) const {
    return &type == &base || (bases_.contains(&type) && bases_.at(&type).contains(base.name));
}

bool Classes::ships(const solaris::Property& property, std::string_view enumerator) const {
    const auto found = std::ranges::find(property.enumerators, enumerator, &solaris::Enumerator::name);
    return found == property.enumerators.end() || !strippedEnumerators_.contains(found->name.data());
}

} // namespace solcook
