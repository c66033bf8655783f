#include "stored_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace solaris::detail {
namespace {

template <class T> std::optional<Value> exactly(const StoredValue& stored) {
    if (const T* value = std::get_if<T>(&stored)) return *value;
    return std::nullopt;
}

std::optional<Value> toInteger(const StoredValue& stored, const Property& property) {
    const auto* number = std::get_if<std::int64_t>(&stored);
    if (number == nullptr || *number < property.lowest || *number > property.highest) return std::nullopt;
    return *number;
}

template <class Real> std::optional<Value> toReal(const StoredValue& stored) {
    if (const auto* whole = std::get_if<std::int64_t>(&stored)) return static_cast<Real>(*whole);
    const auto* number = std::get_if<double>(&stored);
    if (number == nullptr || std::isnan(*number)) return std::nullopt;
    if (std::is_same_v<Real, float> && std::isfinite(*number)) return toFloat(*number);
    return static_cast<Real>(*number);
}

std::optional<Value> toEnumerator(const StoredValue& stored, const Property& property) {
    const auto* name = std::get_if<std::string>(&stored);
    if (name == nullptr) return std::nullopt;
    const auto found = std::ranges::find(property.enumerators, *name, &Enumerator::name);
    if (found == property.enumerators.end()) return std::nullopt;
    return found->number;
}

std::optional<Value> toPlace(const StoredValue& stored) {
    const auto* place = std::get_if<Vec3>(&stored);
    if (place == nullptr || !isFinite(*place)) return std::nullopt;
    return *place;
}

std::optional<Value> toColour(const StoredValue& stored) {
    const auto* text = std::get_if<std::string>(&stored);
    if (text == nullptr) return std::nullopt;
    return parseColour(*text);
}

std::optional<Value> tryConvert(const StoredValue& stored, const Property& property) {
    switch (property.kind) {
    case PropertyKind::boolean: return exactly<bool>(stored);
    case PropertyKind::integer: return toInteger(stored, property);
    case PropertyKind::real32: return toReal<float>(stored);
    case PropertyKind::real64: return toReal<double>(stored);
    case PropertyKind::enumeration: return toEnumerator(stored, property);
    case PropertyKind::position: return toPlace(stored);
    case PropertyKind::colour: return toColour(stored);
    case PropertyKind::string:
    case PropertyKind::ref: break;
    }
    return exactly<std::string>(stored);
}

std::string listEnumerators(const Property& property) {
    std::vector<std::string> names;
    names.reserve(property.enumerators.size());
    for (const Enumerator& enumerator : property.enumerators) names.push_back(fmt::format("\"{}\"", enumerator.name));
    return "one of " + listOf(names);
}

std::string expectation(const Property& property) {
    switch (property.kind) {
    case PropertyKind::boolean: return "true or false";
    case PropertyKind::integer: return fmt::format("a whole number from {} to {}", property.lowest, property.highest);
    case PropertyKind::real32: return "a number that a float can hold";
    case PropertyKind::real64: return "a number";
    case PropertyKind::enumeration: return listEnumerators(property);
    case PropertyKind::position: return "a position, as in [1, 0, 2.5]";
    case PropertyKind::colour: return R"(a colour, as in "#ff8800" or "#ff880080")";
    case PropertyKind::ref: return R"(an object's id in quotes, or "" for none)";
    case PropertyKind::string: break;
    }
    return "text in quotes";
}

} // namespace

bool namesNoEnumerator(const StoredValue& stored, const Property& property) {
    return property.kind == PropertyKind::enumeration && std::holds_alternative<std::string>(stored) &&
           !toEnumerator(stored, property);
}

std::string describeMisfit(const StoredValue& stored, const Property& property) {
    return fmt::format("'{}' cannot be {}; write {}", property.name, spellValue(stored), expectation(property));
}

Value convertStored(const StoredValue& stored, const Property& property, SourceLine where) {
    if (std::optional<Value> value = tryConvert(stored, property)) return *std::move(value);
    throw Error(where, describeMisfit(stored, property));
}

} // namespace solaris::detail
