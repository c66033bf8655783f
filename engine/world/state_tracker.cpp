#include "state_hash.hpp"

#include <solaris/state_tracker.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

constexpr std::uint32_t theWorld = UINT32_MAX;

template <class Visit> void forEachShippedProperty(GameObject& object, const Visit& visit) {
    for (const detail::Member& member : detail::recordOf(object).members) {
        for (const Property& property : member.type->properties) {
            if (member.type->shipped && property.shipped) visit(member, property);
        }
    }
}

// Recordings hold these texts, so they cannot change without a new format.
std::vector<std::string> fieldsOf(GameObject& object) {
    std::vector<std::string> fields{labelOf(object), toString(object.position())};
    for (const detail::Member& member : detail::recordOf(object).members) {
        if (member.type->shipped && member.type->key != detail::typeKey<GameObject>())
            fields.front() += fmt::format(", a {}", member.type->name);
    }
    forEachShippedProperty(object, [&](const detail::Member& member, const Property& property) {
        fields.push_back(toString(property.get(*member.part), property));
    });
    return fields;
}

std::string nameOfField(GameObject& object, std::uint32_t field) {
    std::vector<std::string> names{"", "the place"};
    forEachShippedProperty(object, [&](const detail::Member& member, const Property& property) {
        names.push_back(fmt::format("{}::{}", member.type->name, property.name));
    });
    return field < names.size() ? names[field] : "a property that the code no longer has";
}

std::string_view shown(const std::vector<std::string>& fields, std::size_t field) {
    return field < fields.size() && !fields[field].empty() ? std::string_view(fields[field]) : "nothing";
}

} // namespace

const std::vector<StateChange>& StateTracker::update(const World& world) {
    changes_.clear();
    before_.clear();
    const std::vector<ObjectRef> live = world.objects();
    if (!live.empty()) objects_.resize(std::max(objects_.size(), live.back()->handle().index() + 1));
    auto next = live.begin();
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        Tracked& tracked = objects_[index];
        if (next == live.end() || (*next)->handle().index() != index) {
            if (!tracked.fields.empty()) assign(index, tracked.fields, {""});
            tracked = {};
            continue;
        }
        GameObject& object = **next++;
        const std::uint64_t hash = detail::hashObject(object);
        if (tracked.handle.get() != &object || tracked.hash != hash) assign(index, tracked.fields, fieldsOf(object));
        tracked.handle = object.handle();
        tracked.hash = hash;
    }
    assign(
        theWorld, world_,
        {world.mapName() ? fmt::format("'{}'", *world.mapName()) : "", fmt::format("{:016x}", world.blocks().hash())});
    return changes_;
}

void StateTracker::assign(std::uint32_t object, std::vector<std::string>& fields, std::vector<std::string> next) {
    fields.resize(next.size());
    for (std::uint32_t field = 0; field < next.size(); ++field) {
        if (fields[field] == next[field]) continue;
        changes_.push_back({.object = object, .field = field, .value = next[field]});
        before_.push_back(std::exchange(fields[field], std::move(next[field])));
    }
}

std::optional<std::string> StateTracker::differenceFrom(const std::vector<StateChange>& recorded) const {
    const auto [mine, theirs] = std::ranges::mismatch(changes_, recorded);
    if (mine == changes_.end() && theirs == recorded.end()) return std::nullopt;
    const auto key = [](const StateChange& change) { return std::pair(change.object, change.field); };
    if (theirs != recorded.end() && (mine == changes_.end() || key(*theirs) <= key(*mine))) return describe(*theirs);
    // The recording left this field as it was.
    return describe({.object = mine->object,
                     .field = mine->field,
                     .value = before_[static_cast<std::size_t>(mine - changes_.begin())]});
}

std::string StateTracker::describe(const StateChange& recorded) const {
    const std::string_view was = recorded.value.empty() ? "nothing" : std::string_view(recorded.value);
    if (recorded.object == theWorld) {
        return recorded.field == 0 ? fmt::format("the map is {}, and was recorded as {}", shown(world_, 0), was)
                                   : "the blocks are not those that were recorded";
    }
    const Tracked absent;
    const Tracked& tracked = recorded.object < objects_.size() ? objects_[recorded.object] : absent;
    if (recorded.field == 0 || tracked.handle.get() == nullptr) {
        return fmt::format("object {} is {}, and was recorded as {}", recorded.object, shown(tracked.fields, 0), was);
    }
    GameObject& object = *tracked.handle.get();
    return fmt::format("{} of {} is {}, and was recorded as {}", nameOfField(object, recorded.field), labelOf(object),
                       shown(tracked.fields, recorded.field), was);
}

} // namespace solaris
