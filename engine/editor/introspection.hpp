#pragma once

#include <solaris/world.hpp>

#include <string>
#include <string_view>

namespace solaris {
namespace SOL_EDITOR_ONLY editor {
namespace SOL_ONLY(introspection) introspection {

/// The live objects and their values; only those with `search` in their id, name or classes, in any case.
std::string describe(const World& world, std::string_view search);

} // namespace introspection
} // namespace editor
} // namespace solaris
