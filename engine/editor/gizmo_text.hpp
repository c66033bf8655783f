#pragma once

#include <solaris/world.hpp>

#include <string>

namespace solaris {
namespace SOL_EDITOR_ONLY editor {
namespace SOL_ONLY(gizmos) gizmos {

/// What every behaviour draws, one shape a line.
std::string describe(World& world);

} // namespace gizmos
} // namespace editor
} // namespace solaris
