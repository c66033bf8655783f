#include "labels.hpp"

#include <fmt/core.h>

namespace solaris {
namespace SOL_EDITOR_ONLY editor {

std::string labelOf(const GameObject& object) {
    return object.isRuntime() ? fmt::format("{}#{}", object.name(), object.handle().index()) : object.id();
}

} // namespace editor
} // namespace solaris
