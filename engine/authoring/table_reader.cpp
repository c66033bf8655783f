#include "table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace solaris::detail {
namespace {

constexpr int farthestCell = StoredBlocks::farthestCell;

template <class T> std::optional<T> exactly(const toml::node& node) {
    return node.value_exact<T>();
}

std::optional<float> toCoordinate(const toml::node& node) {
    if (const auto whole = exactly<std::int64_t>(node)) return static_cast<float>(*whole);
    const auto number = exactly<double>(node);
    return number ? toFloat(*number) : std::nullopt;
}

std::optional<Vec3> toPosition(const toml::node& node) {
    const toml::array* const array = node.as_array();
    if (array == nullptr || array->size() != 3) return std::nullopt;
    const auto x = toCoordinate((*array)[0]);
    const auto y = toCoordinate((*array)[1]);
    const auto z = toCoordinate((*array)[2]);
    if (!x || !y || !z) return std::nullopt;
    return Vec3{.x = *x, .y = *y, .z = *z};
}

std::optional<Cell> toCell(const toml::node& node) {
    const std::optional<Vec3> place = toPosition(node);
    if (!place) return std::nullopt;
    const Cell cell = cellOf(*place);
    const bool isNear = std::max({std::abs(cell.x), std::abs(cell.y), std::abs(cell.z)}) <= farthestCell;
    return isNear && placeOf(cell) == *place ? std::optional(cell) : std::nullopt;
}

std::optional<StoredValue> toScalar(const toml::node& node) {
    if (const auto value = exactly<bool>(node)) return value;
    if (const auto value = exactly<std::int64_t>(node)) return value;
    if (const auto value = exactly<double>(node)) return value;
    return exactly<std::string>(node);
}

} // namespace

/// Nothing if the key is missing; an error if `convert` does not take its value.
template <class Convert>
auto TableReader::read(std::string_view key, std::string_view expected, Convert convert) const {
    const toml::node* const node = table_->get(key);
    auto result = node == nullptr ? std::nullopt : convert(*node);
    if (node != nullptr && !result) fail(key, fmt::format("'{}' must be {}", key, expected));
    return result;
}

unsigned TableReader::lineOf(std::string_view key) const {
    const toml::node* const node = table_->get(key);
    return (node == nullptr ? table_ : node)->source().begin.line;
}

void TableReader::fail(std::string_view key, std::string_view message) const {
    throw Error({.file = file_, .line = lineOf(key)}, message);
}

void TableReader::allowOnly(std::initializer_list<std::string_view> allowed) const {
    for (const std::string_view key : keys()) {
        if (std::ranges::find(allowed, key) != allowed.end()) continue;
        fail(key,
             fmt::format("unknown key '{}'; the keys here are: {}", key, listOf({allowed.begin(), allowed.end()})));
    }
}

void TableReader::require(std::string_view key, std::string_view example) const {
    if (!table_->contains(key)) fail(key, fmt::format("'{0}' is missing; add a line such as {0} = {1}", key, example));
}

std::vector<std::string_view> TableReader::keys() const {
    std::vector<std::string_view> keys;
    for (const auto& entry : *table_) keys.push_back(entry.first.str());
    return keys;
}

std::optional<bool> TableReader::boolean(std::string_view key) const {
    return read(key, "true or false", exactly<bool>);
}

std::optional<std::int64_t> TableReader::integer(std::string_view key) const {
    return read(key, "a whole number", exactly<std::int64_t>);
}

std::optional<std::string> TableReader::text(std::string_view key) const {
    return read(key, "text in quotes", exactly<std::string>);
}

std::optional<Vec3> TableReader::position(std::string_view key) const {
    return read(key, "three numbers that a float can hold, as in [1, 0, 2.5]", toPosition);
}

std::optional<Cell> TableReader::cell(std::string_view key) const {
    return read(key, fmt::format("three whole numbers from -{0} to {0}, as in [1, 0, 2]", farthestCell), toCell);
}

StoredValue TableReader::value(std::string_view key) const {
    if (table_->at(key).is_array()) return position(key).value();
    return read(key, "true, false, a number, text in quotes, or three numbers as in [1, 0, 2.5]", toScalar).value();
}

std::optional<TableReader> TableReader::table(std::string_view key) const {
    return read(key, "a table, under a header in single brackets", [this](const toml::node& node) {
        return node.is_table() ? std::optional(TableReader(*node.as_table(), file_)) : std::nullopt;
    });
}

std::vector<TableReader> TableReader::tables(std::string_view key) const {
    const auto toTables = [this](const toml::node& node) -> std::optional<std::vector<TableReader>> {
        if (!node.is_array()) return std::nullopt;
        std::vector<TableReader> tables;
        for (const toml::node& element : *node.as_array()) {
            if (!element.is_table()) return std::nullopt;
            tables.emplace_back(*element.as_table(), file_);
        }
        return tables;
    };
    return read(key, fmt::format("a list of tables, each under the header [[{}]]", key), toTables)
        .value_or(std::vector<TableReader>());
}

} // namespace solaris::detail
