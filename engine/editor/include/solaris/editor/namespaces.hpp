#pragma once

#include <solstrip/annotations.hpp>

// A marker covers every block of its namespace, so these mark all of the editor.
namespace solaris { // NOLINT(modernize-concat-nested-namespaces): a joined name cannot carry a marker
namespace SOL_EDITOR_ONLY editor {
namespace SOL_ONLY(gizmos) gizmos {}
namespace SOL_ONLY(icons) icons {}
namespace SOL_ONLY(introspection) introspection {}
} // namespace editor
} // namespace solaris
