#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/gizmos.hpp>
#include <solaris/world.hpp>

#include <functional>
#include <string>

namespace solaris::editor::gizmos {

/// Visits what the behaviours of these objects draw. In Play that is nothing.
void forEachShape(World& world, const std::vector<ObjectRef>& objects,
                  const std::function<void(const GameObject&, const Gizmos::Shape&)>& visit);

/// What every behaviour draws, one shape a line.
std::string describe(World& world);

} // namespace solaris::editor::gizmos
