#include "population.hpp"

#include <algorithm>
#include <ranges>

namespace solaris::detail {
namespace {

void destruct(const std::vector<Member>& members) {
    // The object comes first and so goes last: the destructors of its behaviours may still use it.
    for (const Member& member : std::views::reverse(members)) {
        if (member.part != nullptr) member.part->~Part();
        member.pool->release(member.slot);
    }
}

/// Beside the first behaviour that updates, so that a tick reads positions in the order that it reads behaviours.
Vec3& placeFor(const std::vector<Member>& members) {
    const auto updater = std::ranges::find_if(members, updates);
    const Member& home = updater == members.end() ? members.front() : *updater;
    return home.pool->place(home.slot);
}

} // namespace

Population::Population(World& world, const Registry& registry) : world_(&world), registry_(&registry) {
    rewind();
}

GameObject& Population::create(ObjectPlan plan) {
    std::vector<Member> members = construct(plan.types);
    auto& object = static_cast<GameObject&>(*members.front().part);
    Vec3& place = placeFor(members);
    place = plan.at;
    for (const Member& member : members) {
        member.part->place_ = &place;
        member.part->object_ = &object;
    }
    recordOf(object) = {.world = world_,
                        .population = this,
                        .handle = handles_.add(object),
                        .members = std::move(members),
                        .id = std::move(plan.id),
                        .name = std::move(plan.name),
                        .isPlayer = plan.isPlayer,
                        .isEditorOnly = plan.isEditorOnly};
    return object;
}

std::vector<Member> Population::construct(const std::vector<const Type*>& types) {
    std::vector<Member> members;
    members.reserve(types.size());
    try {
        for (const Type* type : types) {
            Pool& pool = pools_[type->index];
            Member& member = members.emplace_back(Member{.type = type, .pool = &pool, .slot = pool.allocate()});
            member.part = type->construct(pool.at(member.slot));
        }
    } catch (...) {
        destruct(members);
        throw;
    }
    return members;
}

void Population::retire(GameObject& object) {
    handles_.remove(object.handle());
}

void Population::release(GameObject& object) {
    // A copy, since the list dies with the object that holds it.
    destruct(std::vector(recordOf(object).members));
}

void Population::rewind() {
    handles_.rewind();
    pools_.clear();
    for (const Type& type : registry_->types()) pools_.emplace_back(type.size, type.alignment);
}

void Population::broadcast(Key hook, Lane lane, void* arguments) const {
    for (const Hook* subscriber : registry_->overridesOf(hook)) {
        const Pool& pool = poolOf(*subscriber->owner);
        if (!pool.isEmpty(lane)) subscriber->callAll(*subscriber, pool, lane, arguments);
    }
}

bool Population::hasSubscribers(Key hook, Lane lane) const {
    return std::ranges::any_of(registry_->overridesOf(hook),
                               [&](const Hook* subscriber) { return !poolOf(*subscriber->owner).isEmpty(lane); });
}

void callHook(const Member& member, Key hook, void* arguments) {
    if (const Hook* found = findHook(*member.type, hook))
        found->callOne(*found, member.pool->at(member.slot), arguments);
}

bool updates(const Member& member) {
    return findHook(*member.type, hookKey<&GameBehaviour::onUpdate>()) != nullptr;
}

} // namespace solaris::detail
