#pragma once

#include <solaris/geometry.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace solaris {

/// The newest format that this engine reads.
inline constexpr int mapFormat = 1;

/// A value as it is written. What it means depends on the property that it is given to.
using StoredValue = std::variant<bool, std::int64_t, double, std::string, Vec3>;

struct StoredProperty {
    std::string name;
    StoredValue value;
    unsigned line = 0;
};

/// A class, and the properties in which this use of it differs from a new instance.
struct StoredPart {
    std::string type;
    std::vector<StoredProperty> properties;
    unsigned line = 0;
};

struct StoredObject {
    std::string id;
    std::string name;
    Vec3 at;
    bool editorOnly = false;
    StoredPart self;
    std::vector<StoredPart> behaviours; ///< in order of name
};

struct StoredBlocks {
    std::string kind;
    Cell from;
    Cell to;
};

/// A map as plain data, not yet checked against the game's code. Running it never changes it.
struct Map {
    std::string name;
    std::string file;
    std::vector<StoredBlocks> blocks;
    std::vector<StoredObject> objects;
};

/// `file` gives the map its name, and messages their place.
Map parseMap(std::string_view text, const std::filesystem::path& file);

/// Reads `folder/name.toml`.
Map loadMap(const std::filesystem::path& folder, std::string_view name);

} // namespace solaris
