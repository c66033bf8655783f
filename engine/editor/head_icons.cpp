#include <solaris/editor/head_icons.hpp>
#include <solaris/game_behaviour.hpp>

#include <fmt/format.h>

namespace solaris::editor {

Stacks stacksOf(const std::vector<ObjectRef>& objects) {
    Stacks stacks;
    for (const ObjectRef& object : objects) {
        if (object) stacks[cellOf(object->position())].push_back(object);
    }
    return stacks;
}

namespace icons {

std::string iconOf(const GameObject& object) {
    for (const Part* part : object.parts()) {
        const auto* const behaviour = dynamic_cast<const GameBehaviour*>(part);
        std::string icon = behaviour == nullptr ? "" : behaviour->headIcon();
        if (!icon.empty()) return icon;
    }
    return "object";
}

std::string describe(const World& world) {
    if (world.mode() != Mode::edit) return "only Edit shows head icons; use /mode edit\n";
    std::string text;
    for (const auto& [cell, objects] : stacksOf(world.objectsInEditor())) {
        std::vector<std::string> heads;
        for (const ObjectRef& object : objects)
            heads.push_back(fmt::format("{} ({})", iconOf(*object), labelOf(*object)));
        text += fmt::format("{}: {}{}\n", toString(objects.front()->position()), heads.size() > 1 ? "group of " : "",
                            listOf(heads));
    }
    return text;
}

} // namespace icons
} // namespace solaris::editor
