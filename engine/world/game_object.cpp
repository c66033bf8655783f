#include <solaris/detail/design.hpp>
#include <solaris/game_object.hpp>
#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {

std::vector<Part*> GameObject::parts() const {
    std::vector<Part*> parts;
    parts.reserve(record_.members.size());
    for (const detail::Member& member : record_.members) parts.push_back(member.part);
    return parts;
}

std::string labelOf(const GameObject& object) {
    return object.isRuntime() ? fmt::format("{}#{}", object.name(), object.handle().index()) : object.id();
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
        if (!answers(*member.type, wanted, object.isEditorOnly())) continue;
        if (void* found = cast(*member.part)) return found;
    }
    return nullptr;
}

} // namespace detail
} // namespace solaris
