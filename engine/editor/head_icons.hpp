#pragma once

#include <solaris/world.hpp>

#include <string>

namespace solaris {
namespace SOL_EDITOR_ONLY editor {
namespace SOL_ONLY(icons) icons {

/// One line for each place that has an object. Objects that are stacked there share a group icon.
std::string describe(const World& world);

} // namespace icons
} // namespace editor
} // namespace solaris
