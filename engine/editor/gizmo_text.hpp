#pragma once

#include "namespaces.hpp"

#include <solaris/world.hpp>

#include <string>

namespace solaris::editor::gizmos {

/// What every behaviour draws, one shape a line.
std::string describe(World& world);

} // namespace solaris::editor::gizmos
