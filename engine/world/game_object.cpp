#include <solaris/game_object.hpp>
#include <solaris/type.hpp>

#include <algorithm>

namespace solaris {

std::vector<Part*> GameObject::parts() const {
    std::vector<Part*> parts;
    parts.reserve(record_.members.size());
    for (const detail::Member& member : record_.members) parts.push_back(member.part);
    return parts;
}

namespace detail {

ObjectRecord& recordOf(GameObject& object) {
    return object.record_;
}

Member& memberOf(const Part& part) {
    return *std::ranges::find(recordOf(part.object()).members, &part, &Member::part);
}

void* findPart(GameObject& object, Key wanted, Cast cast) {
    for (const Member& member : recordOf(object).members) {
        if (!member.type->shipped && member.type->key != wanted && !object.isEditorOnly()) continue;
        if (void* found = cast(*member.part)) return found;
    }
    return nullptr;
}

} // namespace detail
} // namespace solaris
