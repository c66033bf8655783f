#pragma once

#include <solaris/geometry.hpp>
#include <solaris/terrain.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace solaris {

/// A value as it is written. What it means depends on the property that it is given to.
using StoredValue = std::variant<bool, std::int64_t, double, std::string, Vec3>;

/// As a map writes it, but for the escapes in a text.
std::string spellValue(const StoredValue& value);

/// Where something was read, for messages. It is no part of what is stored, so any two are equal.
struct Origin {
    std::uint32_t line = 0;

    friend bool operator==(const Origin&, const Origin&) { return true; }
};

struct StoredProperty {
    std::string name;
    StoredValue value;
    Origin origin{};

    bool operator==(const StoredProperty&) const = default;
};

/// A class, and the properties in which this use of it differs from a new instance.
struct StoredPart {
    std::string type{};
    std::vector<StoredProperty> properties{}; ///< in order of name
    Origin origin{};

    /// Adds the override, or changes it.
    void set(std::string_view property, StoredValue value);

    bool operator==(const StoredPart&) const = default;
};

/// An object of a map, or a prefab. It holds only what differs from its own prefab.
struct StoredObject {
    std::string id{};
    std::string prefab{};
    std::optional<std::string> name{};
    Vec3 at{};
    bool editorOnly = false;
    bool persistent = false;
    StoredPart self{};                    ///< with no type, the prefab's or GameObject
    std::vector<StoredPart> behaviours{}; ///< in order of name
    Origin origin{};

    /// Adds it if it is not there.
    StoredPart& behaviour(std::string_view type);

    bool operator==(const StoredObject&) const = default;
};

struct StoredBlocks {
    /// Limits that stop a slip of the finger from asking for all of the machine's memory.
    static constexpr int farthestCell = 32767;
    static constexpr std::int64_t mostCells = std::int64_t{1} << 24;

    std::string kind;
    Cell from;
    Cell to;
    Origin origin{};

    bool operator==(const StoredBlocks&) const = default;
};

/// A map as plain data, not yet checked against the game's code. Running it never changes it.
struct Map {
    std::string name{};
    std::string file{};
    std::vector<StoredBlocks> blocks{};
    std::vector<StoredObject> objects{};
    std::optional<Terrain> terrain{}; ///< generated before the blocks are laid

    /// Throws if there is none.
    StoredObject& object(std::string_view id);

    bool operator==(const Map&) const = default;
};

struct Prefab {
    std::string file;
    StoredObject object;

    bool operator==(const Prefab&) const = default;
};

using Prefabs = std::map<std::string, Prefab, std::less<>>;

} // namespace solaris
