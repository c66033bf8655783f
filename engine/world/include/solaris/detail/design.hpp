#pragma once

// A map checked against the game's classes, with its prefabs applied and its references resolved. It is made without
// creating an object, so a job can make it, and so can the cooker, which has none of the game's code.

#include <solaris/error.hpp>
#include <solaris/map.hpp>
#include <solaris/type.hpp>

#include <string>
#include <vector>

namespace solaris::detail {

struct Assignment {
    std::size_t part = 0;
    const Property* property = nullptr;
    const StoredProperty* stored = nullptr;
    std::string_view file;
    Value value;                  ///< of a reference, the id
    const Type* wanted = nullptr; ///< null unless it refers to an object
    std::size_t target = 0;       ///< that object's index
};

/// It points into the map and the prefabs that it was made from.
struct ObjectDesign {
    std::string_view id;
    std::string_view name;
    Vec3 at;
    bool isEditorOnly = false;
    bool isPersistent = false;
    bool isWhole = true;                 ///< The game has all of its behaviours.
    std::vector<const Type*> types;      ///< the object's own class, then its behaviours
    std::vector<Assignment> assignments; ///< in the order to make them, a prefab's first
};

/// A class, a property or an enumerator that the game does not have, or a reference that needs one. It is left out.
struct Unknown {
    SourceLine where;
    std::string_view name;
    const Type* owner = nullptr; ///< of a property
    bool isObject = false;
    std::string problem{}; ///< of a value
};

struct Design {
    std::vector<ObjectDesign> objects;
    std::vector<Unknown> unknown;
};

Design designMap(const Map& map, const Prefabs& prefabs, const TypeTable& types);
/// With one object, or none if its class is unknown.
Design designPrefab(std::string_view name, const Prefabs& prefabs, const TypeTable& types);

/// What is missing, and what the game has instead.
std::string describe(const Unknown& unknown, const TypeTable& types);

/// Whether a search for `wanted` on an object finds a part of this class, given that it is one. An editor-only part
/// answers to its own class alone, or a search for its base class would find what the shipped game does not.
inline bool answers(const Type& part, Key wanted, bool isObjectEditorOnly) {
    return part.shipped || part.key == wanted || isObjectEditorOnly;
}

} // namespace solaris::detail
