#include "introspection.hpp"

#include "labels.hpp"

#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace solaris::editor::introspection {
namespace {

struct Spell {
    const Property* property;

    std::string operator()(const std::string& text) const { return fmt::format("{:?}", text); }
    std::string operator()(Vec3 place) const { return toString(place); }
    std::string operator()(Colour colour) const { return toString(colour); }
    std::string operator()(const AnyRef& ref) const {
        return ref.target == nullptr ? "none" : labelOf(*ref.owner.get());
    }
    std::string operator()(auto value) const { return fmt::to_string(value); }

    std::string operator()(std::int64_t number) const {
        const auto named = std::ranges::find(property->enumerators, number, &Enumerator::number);
        if (named != property->enumerators.end()) return std::string(named->name);
        const bool isUnsigned = property->kind == PropertyKind::integer && property->lowest == 0;
        return isUnsigned ? fmt::to_string(static_cast<std::uint64_t>(number)) : fmt::to_string(number);
    }
};

std::string_view noteUnless(bool shipped) {
    return shipped ? "" : " (editor-only)";
}

std::string describePart(Part& part) {
    const Type& type = part.type();
    if (type.key == detail::typeKey<GameObject>()) return {};
    std::string text = fmt::format("  {}{}\n", type.name, noteUnless(type.shipped));
    for (const Property& property : type.properties) {
        const std::string value = std::visit(Spell{&property}, property.get(part));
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
