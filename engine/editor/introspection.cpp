#include "introspection.hpp"

#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace solaris::editor::introspection {
namespace {

std::string_view noteUnless(bool shipped) {
    return shipped ? "" : " (editor-only)";
}

std::string describePart(Part& part) {
    const Type& type = part.type();
    if (type.key == detail::typeKey<GameObject>()) return {};
    std::string text = fmt::format("  {}{}\n", type.name, noteUnless(type.shipped));
    for (const Property& property : type.properties) {
        const std::string value = toString(property.get(part), property);
        text += fmt::format("    {} = {}{}\n", property.name, value, noteUnless(property.shipped || !type.shipped));
    }
    return text;
}

std::string describeObject(const GameObject& object) {
    std::string text = labelOf(object);
    if (!object.isRuntime() && object.name() != object.id()) text += fmt::format(" {:?}", object.name());
    text += fmt::format(" at {}{}{}{}\n", toString(object.position()), object.isPlayer() ? " (player)" : "",
                        object.isRuntime() ? " (runtime)" : "", noteUnless(!object.isEditorOnly()));
    for (Part* part : object.parts()) text += describePart(*part);
    return text;
}

bool matches(const GameObject& object, std::string_view search) {
    const auto hasSearch = [search](std::string_view text) {
        const auto lower = [](unsigned char letter) { return std::tolower(letter); };
        return !std::ranges::search(text, search, {}, lower, lower).empty();
    };
    return search.empty() || hasSearch(labelOf(object)) || hasSearch(object.name()) ||
           std::ranges::any_of(object.parts(), [&](const Part* part) { return hasSearch(part->type().name); });
}

} // namespace

std::string describe(const World& world, std::string_view search) {
    const std::vector<ObjectRef> objects = world.objectsInEditor();
    std::string text;
    std::size_t shown = 0;
    for (const ObjectRef& object : objects) {
        if (!matches(*object, search)) continue;
        text += describeObject(*object);
        ++shown;
    }
    return fmt::format("{}{} of {} objects\n", text, shown, objects.size());
}

} // namespace solaris::editor::introspection
