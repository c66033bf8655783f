#include <solaris/editor/introspection.hpp>
#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace solaris::editor {

bool holds(std::string_view text, std::string_view search) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return search.empty() || !std::ranges::search(text, search, {}, lower, lower).empty();
}

std::vector<ObjectRef> matching(std::vector<ObjectRef> objects, std::string_view search) {
    const auto isOfClass = [&](const detail::Member& member) { return holds(member.type->name, search); };
    std::erase_if(objects, [&](const ObjectRef& object) {
        return !object || !(holds(object->name(), search) || holds(labelOf(*object), search) ||
                            std::ranges::any_of(detail::recordOf(*object).members, isOfClass));
    });
    return objects;
}

namespace introspection {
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

} // namespace

std::string describe(const World& world, std::string_view search) {
    const std::vector<ObjectRef> objects = world.objectsInEditor();
    const std::vector<ObjectRef> shown = matching(objects, search);
    std::string text;
    for (const ObjectRef& object : shown) text += describeObject(*object);
    return fmt::format("{}{} of {} objects\n", text, shown.size(), objects.size());
}

} // namespace introspection
} // namespace solaris::editor
