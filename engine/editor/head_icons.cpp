#include "head_icons.hpp"

#include <solaris/game_behaviour.hpp>

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <vector>

namespace solaris::editor::icons {
namespace {

std::string iconOf(const GameObject& object) {
    for (const Part* part : object.parts()) {
        const auto* const behaviour = dynamic_cast<const GameBehaviour*>(part);
        std::string icon = behaviour == nullptr ? "" : behaviour->headIcon();
        if (!icon.empty()) return icon;
    }
    return "object";
}

} // namespace

std::string describe(const World& world) {
    if (world.mode() != Mode::edit) return "only Edit shows head icons; use /mode edit\n";

    std::map<std::tuple<float, float, float>, std::vector<std::string>> stacks;
    for (const ObjectRef& object : world.objectsInEditor()) {
        const Vec3 at = object->position();
        stacks[{at.x, at.y, at.z}].push_back(fmt::format("{} ({})", iconOf(*object), labelOf(*object)));
    }

    std::string text;
    for (const auto& [place, heads] : stacks) {
        const auto [x, y, z] = place;
        text += fmt::format("{}: {}{}\n", toString(Vec3{.x = x, .y = y, .z = z}), heads.size() > 1 ? "group of " : "",
                            listOf(heads));
    }
    return text;
}

} // namespace solaris::editor::icons
