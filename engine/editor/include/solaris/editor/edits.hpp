#pragma once

// The changes that an editor makes to a stored map. None needs a world.

#include <solaris/editor/namespaces.hpp>
#include <solaris/map.hpp>
#include <solaris/type.hpp>

#include <string>
#include <string_view>

namespace solaris::editor {

/// Adds it under its own id, or under one like it that is free.
void addObject(Map& map, StoredObject object);
/// The references to it are cleared.
void removeObject(Map& map, const Prefabs& prefabs, const std::string& id);
/// The references to it follow.
void changeId(Map& map, const Prefabs& prefabs, const std::string& id, const std::string& newId);

/// Whether the object has this behaviour from its prefab, and so cannot lose it.
bool inherits(const StoredObject& object, const Prefabs& prefabs, const Type& type);
void removeBehaviour(StoredObject& object, std::string_view type);

/// `type` is the object's own class, or one of its behaviours.
bool overrides(const StoredObject& object, const Type& type, std::string_view property);
StoredValue storedFrom(const Value& value, const Property& property);
/// Refuses infinity, which is what a field makes of a number that is too large for it.
void setProperty(StoredObject& object, const Type& type, std::string_view property, StoredValue value);
void revertProperty(StoredObject& object, const Prefabs& prefabs, const Type& type, std::string_view property);

/// The same box, from its lowest corner to its highest.
StoredBlocks ordered(StoredBlocks box);
/// Lays a box over the others, and drops those that it hides.
void paint(Map& map, StoredBlocks box);

} // namespace solaris::editor
