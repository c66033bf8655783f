#include "players.hpp"

#include <algorithm>

namespace solaris::detail {

Players::Players(const Population& population, const Registry& registry) : population_(&population) {
    for (const Type& type : registry.types()) {
        if (findHook(type, hookKey<&RadiusListener::onEnterRadius>()) ||
            findHook(type, hookKey<&RadiusListener::onLeaveRadius>())) {
            radiusTypes_.push_back(&type);
        }
    }
}

void Players::join(GameObject& player) {
    entries_.push_back({.player = &player, .reportedAt = player.position()});
    broadcast<&PlayerListener::onPlayerJoin>(*population_, player);
}

void Players::quit(GameObject& player) {
    const auto entry = std::ranges::find(entries_, &player, &Entry::player);
    if (entry == entries_.end()) return;
    reportRadii(player, false);
    entries_.erase(entry);
    broadcast<&PlayerListener::onPlayerQuit>(*population_, player);
}

void Players::quitAll() {
    while (!entries_.empty()) quit(*entries_.back().player);
}

void Players::reportMovement() {
    // Joining and quitting wait for the end of the tick, so no hook changes the list.
    for (auto& [player, reportedAt] : entries_) {
        const Vec3 from = std::exchange(reportedAt, player->position());
        if (!player->isDestroyed() && from != reportedAt)
            broadcast<&PlayerListener::onPlayerMove>(*population_, *player, from);
        if (!player->isDestroyed()) reportRadii(*player, true);
    }
}

bool Players::isWatched() const {
    if (entries_.empty()) return false;
    const auto listens = [this](const Type* type) { return !population_->poolOf(*type).isEmpty(Lane::listening); };
    return population_->hasSubscribers(hookKey<&PlayerListener::onPlayerMove>(), Lane::listening) ||
           std::ranges::any_of(radiusTypes_, listens);
}

std::vector<ObjectRef> Players::list() const {
    std::vector<ObjectRef> players;
    for (const Entry& entry : entries_) {
        if (!entry.player->isDestroyed()) players.emplace_back(*entry.player);
    }
    return players;
}

void Players::reportRadii(GameObject& player, bool isPresent) const {
    for (const Type* type : radiusTypes_) {
        population_->poolOf(*type).forEach(Lane::listening, type->size,
                                           [&](void* instance) { reportRadius(*type, instance, player, isPresent); });
    }
}

void Players::reportRadius(const Type& type, void* instance, GameObject& player, bool isPresent) {
    const Part& part = *type.asPart(instance);
    RadiusListener& listener = *type.asRadiusListener(instance);
    std::vector<const GameObject*>& inside = listener.playersInside_;

    const bool isInside =
        isPresent && &part.object() != &player && distance(part.position(), player.position()) <= listener.radius;
    const auto entry = std::ranges::find(inside, &player);
    if (isInside && entry == inside.end()) {
        inside.push_back(&player);
        callHook<&RadiusListener::onEnterRadius>(memberOf(part), player);
    } else if (!isInside && entry != inside.end()) {
        inside.erase(entry);
        callHook<&RadiusListener::onLeaveRadius>(memberOf(part), player);
    }
}

} // namespace solaris::detail
