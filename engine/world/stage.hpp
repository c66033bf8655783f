#pragma once

#include "players.hpp"
#include "population.hpp"
#include "scheduler.hpp"

#include <deque>
#include <vector>

namespace solaris::detail {

/// The life of objects: created, started, destroyed, cleaned up, released. The second and the last two wait in queues
/// for `settle`, which the world calls when no hook is running. Each step is marked done before its hook is called, so
/// whatever throws, calling again carries on and repeats nothing.
class Stage {
public:
    Stage(World& world, const Registry& registry, float secondsPerTick);

    GameObject& create(ObjectPlan plan);
    void destroy(GameObject& object);
    void settle();

    /// Objects start only between `begin` and `clear`.
    void begin();
    void tick();
    /// Ends the run, and removes the objects.
    void clear(std::string_view map, bool keepPersistent);

    void makePersistent(GameObject& object, std::string_view home);
    /// The map that made a persistent object; none for any other.
    std::optional<std::string_view> homeOf(const GameObject& object) const;

    bool isRunning() const { return isRunning_; }
    const Registry& registry() const { return *registry_; }
    const Population& population() const { return population_; }
    SOL_EDITOR_ONLY const Population& editorPopulation() const { return editorPopulation_; }
    SOL_EDITOR_ONLY std::uint64_t turnover() const { return turnover_; }
    Scheduler& scheduler() { return scheduler_; }
    const Players& players() const { return players_; }

private:
    Population& populationFor(const ObjectPlan& plan);
    void start(GameObject& object);
    void cleanUp(GameObject& object);
    void removeAll(Population& population, bool keepPersistent);

    const Registry* registry_;
    Population population_;
    // Apart, so that they take no slot that would change the order of the others.
    SOL_EDITOR_ONLY Population editorPopulation_;
    Scheduler scheduler_;
    Players players_;
    std::deque<ObjectRef> starting_;
    std::deque<GameObject*> dying_;
    std::unordered_map<const GameObject*, std::string> homes_;
    SOL_EDITOR_ONLY std::uint64_t turnover_ = 0;
    bool isRunning_ = false;
};

} // namespace solaris::detail
