#include "table_reader.hpp"

#include <solaris/map.hpp>

#include <fmt/core.h>

#include <cstdlib>
#include <unordered_map>

namespace solaris {
namespace {

using detail::TableReader;

/// Stops a slip of the finger from asking for all of the machine's memory.
constexpr std::int64_t mostCellsInABox = std::int64_t{1} << 24;

toml::table parseToml(std::string_view text, std::string_view file) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error({.file = file, .line = error.source().begin.line},
                    fmt::format("this is not valid TOML: {}", error.description()));
    }
}

void checkFormat(const TableReader& root) {
    root.require("format", std::to_string(mapFormat) + " at the top");
    const std::int64_t format = *root.integer("format");
    if (format > mapFormat) {
        root.fail("format",
                  fmt::format("the map has format {}, and this game reads up to {}; build it with a newer Solaris",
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

    const auto span = [](std::int64_t a, std::int64_t b) { return std::abs(a - b) + 1; };
    const std::int64_t cells = span(from.x, to.x) * span(from.y, to.y) * span(from.z, to.z);
    if (cells > mostCellsInABox) {
        table.fail("to", fmt::format("the box has {} cells, and {} is the most; shrink it or split it", cells,
                                     mostCellsInABox));
    }
    return {.kind = *table.text("kind"), .from = from, .to = to};
}

std::vector<StoredProperty> readProperties(const std::optional<TableReader>& table) {
    std::vector<StoredProperty> properties;
    if (!table) return properties;
    for (const std::string_view name : table->keys()) {
        properties.push_back({.name = std::string(name), .value = table->value(name), .line = table->lineOf(name)});
    }
    return properties;
}

std::vector<StoredPart> readBehaviours(const std::optional<TableReader>& table) {
    std::vector<StoredPart> behaviours;
    if (!table) return behaviours;
    for (const std::string_view type : table->keys()) {
        behaviours.push_back(
            {.type = std::string(type), .properties = readProperties(table->table(type)), .line = table->lineOf(type)});
    }
    return behaviours;
}

StoredObject readObject(const TableReader& table) {
    table.allowOnly({"id", "name", "at", "class", "editor_only", "properties", "behaviours"});
    table.require("id", R"("door")");
    const std::string id = *table.text("id");
    if (id.empty()) table.fail("id", R"('id' is empty, which a reference reads as "none"; give it a name)");
    return {
        .id = id,
        .name = table.text("name").value_or(id),
        .at = table.position("at").value_or(Vec3{}),
        .editorOnly = table.boolean("editor_only").value_or(false),
        .self = {.type = table.text("class").value_or("solaris::GameObject"),
                 .properties = readProperties(table.table("properties")),
                 .line = table.lineOf("class")},
        .behaviours = readBehaviours(table.table("behaviours")),
    };
}

std::vector<StoredObject> readObjects(const std::vector<TableReader>& tables) {
    std::vector<StoredObject> objects;
    std::unordered_map<std::string, unsigned> lines;
    for (const TableReader& table : tables) {
        const StoredObject& object = objects.emplace_back(readObject(table));
        const auto [first, isNew] = lines.emplace(object.id, table.lineOf("id"));
        if (!isNew)
            table.fail("id", fmt::format("the id '{}' is already used on line {}; change one of them", object.id,
                                         first->second));
    }
    return objects;
}

} // namespace

Map parseMap(std::string_view text, const std::filesystem::path& file) {
    Map map{.name = file.stem().string(), .file = file.string(), .blocks = {}, .objects = {}};
    const toml::table document = parseToml(text, map.file);
    const TableReader root(document, map.file);
    // First, or a newer map would be refused for a key that is merely newer too.
    checkFormat(root);
    root.allowOnly({"format", "blocks", "object"});
    for (const TableReader& table : root.tables("blocks")) map.blocks.push_back(readBlocks(table));
    map.objects = readObjects(root.tables("object"));
    return map;
}

} // namespace solaris
