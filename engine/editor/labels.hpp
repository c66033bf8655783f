#pragma once

#include <solaris/game_object.hpp>

#include <string>

namespace solaris {
namespace SOL_EDITOR_ONLY editor {

/// Its id in the map, or for a spawned object its name and a number.
std::string labelOf(const GameObject& object);

} // namespace editor
} // namespace solaris
