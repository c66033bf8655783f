#include "stage.hpp"

#include <ranges>

namespace solaris::detail {
namespace {

void silence(const Member& member) {
    member.pool->include(Lane::listening, member.slot, false);
    member.pool->include(Lane::everyTick, member.slot, false);
}

/// A persistent object that a failure kept from starting would never start.
bool stays(GameObject* object) {
    return object->isPersistent() && recordOf(*object).members.front().started;
}

} // namespace

Stage::Stage(World& world, const Registry& registry, float secondsPerTick)
    : registry_(&registry), population_(world, registry), editorPopulation_(world, registry),
      scheduler_(secondsPerTick), players_(population_, registry) {}

Population& Stage::populationFor([[maybe_unused]] const ObjectPlan& plan) {
    SOL_EDITOR_BLOCK {
        if (plan.isEditorOnly) return editorPopulation_;
    }
    return population_;
}

GameObject& Stage::create(ObjectPlan plan) {
    Population& population = populationFor(plan);
    GameObject& object = population.create(std::move(plan));
    ++turnover_;
    if (!object.isEditorOnly()) starting_.emplace_back(object);
    return object;
}

void Stage::destroy(GameObject& object) {
    if (object.isDestroyed()) return;
    for (const Member& member : recordOf(object).members) silence(member);
    recordOf(object).population->retire(object);
    dying_.push_back(&object);
    ++turnover_;
}

void Stage::settle() {
    while (!dying_.empty() || !starting_.empty()) {
        if (!dying_.empty()) {
            GameObject& object = *dying_.front();
            if (object.isPlayer()) players_.quit(object);
            cleanUp(object);
            dying_.pop_front();
            if (object.isPersistent()) homes_.erase(&object);
            recordOf(object).population->release(object);
            continue;
        }
        const ObjectRef object = starting_.front();
        starting_.pop_front();
        if (object && isRunning_) start(*object);
    }
    scheduler_.applyChanges();
}

void Stage::start(GameObject& object) {
    for (Member& member : recordOf(object).members) {
        if (!member.type->shipped) continue;
        member.started = true;
        member.pool->include(Lane::listening, member.slot, true);
        scheduler_.add(member);
        callHook<&GameBehaviour::onStart>(member);
        if (object.isDestroyed()) return;
    }
    if (object.isPlayer()) players_.join(object);
}

void Stage::cleanUp(GameObject& object) {
    for (Member& member : std::views::reverse(recordOf(object).members)) {
        if (!std::exchange(member.started, false)) continue;
        silence(member);
        scheduler_.remove(member);
        callHook<&GameBehaviour::onCleanUp>(member);
    }
}

void Stage::begin() {
    isRunning_ = true;
    settle();
}

void Stage::tick() {
    scheduler_.tick(population_);
    players_.reportMovement();
}

void Stage::clear(std::string_view map, bool keepPersistent) {
    keepPersistent = keepPersistent && !homes_.empty();
    const bool wasRunning = std::exchange(isRunning_, false);
    players_.quitAll();
    if (wasRunning) broadcast<&MapListener::onMapLeave>(population_, map);

    // All are cleaned up before any is removed, so that references still hold in onCleanUp.
    std::vector<GameObject*> objects = population_.objects();
    if (keepPersistent) std::erase_if(objects, stays);
    for (GameObject* object : std::views::reverse(objects)) cleanUp(*object);

    removeAll(population_, keepPersistent);
    SOL_EDITOR_BLOCK {
        removeAll(editorPopulation_, false);
    }
    scheduler_.rewind();
}

void Stage::removeAll(Population& population, bool keepPersistent) {
    // Again if a destructor spawns.
    for (bool found = true; found;) {
        found = !dying_.empty();
        settle();
        // Each is released while it is in the cache.
        for (const Handle<GameObject>& handle : population.handles()) {
            GameObject* const object = handle.get();
            if (object == nullptr || (keepPersistent && stays(object))) continue;
            destroy(*object);
            settle();
            found = true;
        }
    }
    population.rewind();
}

void Stage::makePersistent(GameObject& object, std::string_view home) {
    recordOf(object).isPersistent = true;
    homes_.emplace(&object, home);
}

std::optional<std::string_view> Stage::homeOf(const GameObject& object) const {
    if (!object.isPersistent()) return std::nullopt;
    return homes_.at(&object);
}

} // namespace solaris::detail
