#include "table_reader.hpp"

#include <solaris/map_text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <climits>

namespace solaris {
namespace {

using detail::TableReader;

toml::table parseToml(std::string_view text, std::string_view file) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const bool isEncoding = error.description().find("utf-8") != std::string_view::npos;
        throw Error({.file = file, .line = error.source().begin.line},
                    fmt::format("this is not valid TOML: {}{}", error.description(),
                                isEncoding ? "; save the file as UTF-8" : ""));
    }
}

void checkFormat(const TableReader& root) {
    root.require("format", std::to_string(mapFormat) + " at the top");
    const std::int64_t format = *root.integer("format");
    if (format > mapFormat) {
        root.fail("format",
                  fmt::format("the file has format {}, and this game reads up to {}; build it with a newer Solaris",
                              format, mapFormat));
    }
    if (format < 1) root.fail("format", fmt::format("there is no format {}; write format = {}", format, mapFormat));
}

StoredBlocks readBlocks(const TableReader& table) {
    table.allowOnly({"kind", "from", "to"});
    table.require("kind", R"("stone")");
    table.require("from", "[0, 0, 0]");
    const Cell from = *table.cell("from");
    const Cell to = table.cell("to").value_or(from);
    return {.kind = *table.text("kind"), .from = from, .to = to, .origin = {table.lineOf()}};
}

Terrain readTerrain(const TableReader& table) {
    table.allowOnly({"size", "seed", "height"});
    const auto small = [&](std::string_view key, int usual) {
        return static_cast<int>(std::clamp<std::int64_t>(table.integer(key).value_or(usual), INT_MIN, INT_MAX));
    };
    Terrain terrain;
    terrain.size = small("size", terrain.size);
    terrain.height = small("height", terrain.height);
    if (const auto seed = table.integer("seed")) terrain.seed = static_cast<std::uint64_t>(*seed);
    if (const auto problem = problemOf(terrain)) table.fail({}, *problem);
    return terrain;
}

std::vector<StoredProperty> readProperties(const std::optional<TableReader>& table) {
    std::vector<StoredProperty> properties;
    if (!table) return properties;
    for (const std::string_view name : table->keys()) {
        properties.push_back({.name = std::string(name), .value = table->value(name), .origin = {table->lineOf(name)}});
    }
    return properties;
}

std::vector<StoredPart> readBehaviours(const std::optional<TableReader>& table) {
    std::vector<StoredPart> behaviours;
    if (!table) return behaviours;
    for (const std::string_view type : table->keys()) {
        behaviours.push_back({.type = std::string(type),
                              .properties = readProperties(table->table(type)),
                              .origin = {table->lineOf(type)}});
    }
    return behaviours;
}

/// What an object of a map and a prefab have in common.
StoredObject readTraits(const TableReader& table) {
    return {
        .prefab = table.text("prefab").value_or(""),
        .name = table.text("name"),
        .editorOnly = table.boolean("editor_only").value_or(false),
        .persistent = table.boolean("persistent").value_or(false),
        .self = {.type = table.text("class").value_or(""),
                 .properties = readProperties(table.table("properties")),
                 .origin = {table.lineOf("class")}},
        .behaviours = readBehaviours(table.table("behaviours")),
        .origin = {table.lineOf()},
    };
}

StoredObject readObject(const TableReader& table) {
    table.allowOnly({"id", "prefab", "name", "at", "class", "editor_only", "persistent", "properties", "behaviours"});
    table.require("id", R"("door")");
    StoredObject object = readTraits(table);
    object.id = *table.text("id");
    object.at = table.position("at").value_or(Vec3{});
    return object;
}

} // namespace

Map parseMap(std::string_view text, const std::filesystem::path& file) {
    Map map{.name = file.stem().string(), .file = file.string()};
    const toml::table document = parseToml(text, map.file);
    const TableReader root(document, map.file);
    // First, or a newer map would be refused for a key that is merely newer too.
    checkFormat(root);
    root.allowOnly({"format", "terrain", "blocks", "object"});
    if (const auto terrain = root.table("terrain")) map.terrain = readTerrain(*terrain);
    for (const TableReader& table : root.tables("blocks")) map.blocks.push_back(readBlocks(table));
    for (const TableReader& table : root.tables("object")) map.objects.push_back(readObject(table));
    return map;
}

Prefab parsePrefab(std::string_view text, const std::filesystem::path& file) {
    const std::string name = file.string();
    const toml::table document = parseToml(text, name);
    const TableReader root(document, name);
    checkFormat(root);
    root.allowOnly({"format", "prefab", "name", "class", "editor_only", "persistent", "properties", "behaviours"});
    Prefab prefab{.file = name, .object = readTraits(root)};
    prefab.object.origin = {root.lineOf("prefab")};
    return prefab;
}

} // namespace solaris
