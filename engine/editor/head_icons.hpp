#pragma once

#include "namespaces.hpp"

#include <solaris/world.hpp>

#include <string>

namespace solaris::editor::icons {

/// One line for each place that has an object. Objects that are stacked there share a group icon.
std::string describe(const World& world);

} // namespace solaris::editor::icons
