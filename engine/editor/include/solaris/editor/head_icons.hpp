#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/world.hpp>

#include <map>
#include <string>
#include <vector>

namespace solaris::editor {

using Stacks = std::map<Cell, std::vector<ObjectRef>>;

/// The objects that share each cell.
Stacks stacksOf(const std::vector<ObjectRef>& objects);

namespace icons {

std::string iconOf(const GameObject& object);

/// One line for each place that has an object. Objects that are stacked there share a group icon.
std::string describe(const World& world);

} // namespace icons
} // namespace solaris::editor
