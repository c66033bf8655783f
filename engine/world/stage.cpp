#include "stage.hpp"

#include <ranges>

namespace solaris::detail {
namespace {

void silence(const Member& member) {
    member.pool->include(Lane::listening, member.slot, false);
    member.pool->include(Lane::everyTick, member.slot, false);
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
    if (!object.isEditorOnly()) starting_.emplace_back(object);
    return object;
}

void Stage::destroy(GameObject& object) {
    if (object.isDestroyed()) return;
    for (const Member& member : recordOf(object).members) silence(member);
    recordOf(object).population->retire(object);
    dying_.push_back(&object);
}

void Stage::settle() {
    while (!dying_.empty() || !starting_.empty()) {
        if (!dying_.empty()) {
            GameObject& object = *dying_.front();
            if (object.isPlayer()) players_.quit(object);
            cleanUp(object);
            dying_.pop_front();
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

void Stage::clear(std::string_view map) {
    const bool wasRunning = std::exchange(isRunning_, false);
    players_.quitAll();
    if (wasRunning) broadcast<&MapListener::onMapLeave>(population_, map);

    // All are cleaned up before any is removed, so that references still hold in onCleanUp.
    const std::vector<GameObject*> objects = population_.objects();
    for (GameObject* object : std::views::reverse(objects)) cleanUp(*object);

    removeAll(population_);
    SOL_EDITOR_BLOCK {
        removeAll(editorPopulation_);
    }
    scheduler_.rewind();
}

void Stage::removeAll(Population& population) {
    do { // again if a destructor spawns
        for (GameObject* object : population.objects()) destroy(*object);
        settle();
    } while (!population.empty());
    population.rewind();
}

} // namespace solaris::detail
