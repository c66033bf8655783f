#include "labels.hpp"

#include <fmt/core.h>

namespace solaris::editor {

std::string labelOf(const GameObject& object) {
    return object.isRuntime() ? fmt::format("{}#{}", object.name(), object.handle().index()) : object.id();
}

} // namespace solaris::editor
