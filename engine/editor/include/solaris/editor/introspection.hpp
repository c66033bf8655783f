#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace solaris::editor {

/// Whether `search` is in the text, in either case.
bool holds(std::string_view text, std::string_view search);

/// Those with `search` in their id, name or classes.
std::vector<ObjectRef> matching(std::vector<ObjectRef> objects, std::string_view search);

namespace introspection {

/// The live objects that match, and their values.
std::string describe(const World& world, std::string_view search);

} // namespace introspection
} // namespace solaris::editor
