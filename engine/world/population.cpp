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
Place& placeFor(const std::vector<Member>& members) {
    const auto updater = std::ranges::find_if(members, updates);
    const Member& home = updater == members.end() ? members.front() : *updater;
    return home.pool->place(home.slot);
}

} // namespace

Population::Population(World& world, const Registry& registry) : world_(&world), registry_(&registry) {
    for (const Type& type : registry_->types()) pools_.emplace_back(type.size, type.alignment);
}

GameObject& Population::create(ObjectPlan plan) {
    std::vector<Member> members = construct(plan.types);
    auto& object = static_cast<GameObject&>(*members.front().part);
    Place& place = placeFor(members);
    place = {.at = plan.at};
    for (const Member& member : members) {
        member.part->place_ = &place;
        member.part->tether_ = &recordOf(object).tether;
    }
    recordOf(object) = {.world = world_,
                        .population = this,
                        .place = &place,
                        .tether = {.object = &object},
                        .handle = handles_.add(object),
                        .members = std::move(members),
                        .id = std::string(plan.id),
                        .name = std::move(plan.name),
                        .isPlayer = plan.isPlayer,
                        .isEditorOnly = plan.isEditorOnly};
    if (!plan.id.empty()) ids_.reset();
    if (places_) places_->note(object);
    return object;
}

std::vector<Member> Population::construct(std::span<const Type* const> types) {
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
    if (places_) places_->remove(object);
    if (ids_) {
        const auto [first, last] = ids_->equal_range(object.id());
        const auto entry = std::find_if(first, last, [&](const auto& each) { return each.second == &object; });
        if (entry != last) ids_->erase(entry);
    }
    handles_.remove(object.handle());
}

void Population::release(GameObject& object) {
    // A copy, since the list dies with the object that holds it.
    destruct(std::vector(recordOf(object).members));
}

void Population::rewind() {
    handles_.rewind();
    for (Pool& pool : pools_) pool.rewind();
    if (handles_.empty()) places_.reset();
}

GameObject* Population::find(std::string_view id, const std::function<bool(GameObject&)>& prefer) const {
    if (!ids_) {
        ids_.emplace();
        for (GameObject* object : objects()) {
            if (!object->isRuntime()) ids_->emplace(object->id(), object);
        }
    }
    const auto rank = [&](const auto& entry) {
        return std::pair(!prefer(*entry.second), entry.second->handle().index());
    };
    const auto [first, last] = ids_->equal_range(id);
    return first == last ? nullptr : std::ranges::min_element(first, last, {}, rank)->second;
}

PlaceIndex& Population::places() const {
    if (!places_) {
        places_.emplace();
        for (GameObject* object : objects()) places_->note(*object);
    }
    return *places_;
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
