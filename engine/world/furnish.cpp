#include "furnish.hpp"

#include <solaris/mode.hpp>

#include <algorithm>
#include <unordered_map>

namespace solaris::detail {

void furnish(Stage& stage, const Design& design, std::string_view map) {
    std::unordered_map<std::string_view, GameObject*> returning;
    for (GameObject* object : stage.population().objects()) {
        if (stage.homeOf(*object) == map) returning.emplace(object->id(), object);
    }

    std::vector<GameObject*> objects(design.objects.size());
    std::vector<std::size_t> referring;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const ObjectDesign& each = design.objects[index];
        if (each.isEditorOnly && !hasEditor()) continue;
        if (const auto known = returning.find(each.id); known != returning.end()) {
            objects[index] = known->second;
            continue;
        }
        objects[index] = &stage.create({.types = each.types,
                                        .id = each.id,
                                        .name = std::string(each.name),
                                        .at = each.at,
                                        .isEditorOnly = each.isEditorOnly});
        if (each.isPersistent && !each.isEditorOnly) stage.makePersistent(*objects[index], map);
        if (std::ranges::any_of(each.assignments, &Assignment::wanted)) {
            referring.push_back(index);
        } else {
            assign(*objects[index], each, {});
        }
    }
    for (const std::size_t index : referring) assign(*objects[index], design.objects[index], objects);
}

void assign(GameObject& object, const ObjectDesign& design, std::span<GameObject* const> targets) {
    for (const Assignment& each : design.assignments) {
        Part& part = *recordOf(object).members[each.part].part;
        if (each.property->kind != PropertyKind::ref) {
            each.property->set(part, each.value);
            continue;
        }
        GameObject* const owner = each.wanted == nullptr ? nullptr : targets[each.target];
        void* const target = owner == nullptr ? nullptr : findPart(*owner, each.wanted->key, each.wanted->cast);
        each.property->set(part, target == nullptr ? AnyRef{} : AnyRef{.owner = owner->handle(), .target = target});
    }
}

} // namespace solaris::detail
