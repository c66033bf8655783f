#pragma once

#include "namespaces.hpp"

#include <solaris/game_object.hpp>

#include <string>

namespace solaris::editor {

/// Its id in the map, or for a spawned object its name and a number.
std::string labelOf(const GameObject& object);

} // namespace solaris::editor
