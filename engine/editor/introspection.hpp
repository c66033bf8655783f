#pragma once

#include "namespaces.hpp"

#include <solaris/world.hpp>

#include <string>
#include <string_view>

namespace solaris::editor::introspection {

/// The live objects and their values; only those with `search` in their id, name or classes, in any case.
std::string describe(const World& world, std::string_view search);

} // namespace solaris::editor::introspection
