#pragma once

#include "population.hpp"

#include <vector>

namespace solaris::detail {

/// The players that have joined, and the events that follow from where they are.
class Players {
public:
    Players(const Population& population, const Registry& registry);

    void join(GameObject& player);
    /// Does nothing unless the object has joined.
    void quit(GameObject& player);
    void quitAll();

    void reportMovement();
    bool isWatched() const;

    std::vector<ObjectRef> list() const;

private:
    struct Entry {
        GameObject* player;
        Vec3 reportedAt;
    };

    void reportRadii(GameObject& player, bool isPresent) const;
    static void reportRadius(const Type& type, void* instance, GameObject& player, bool isPresent);

    const Population* population_;
    std::vector<const Type*> radiusTypes_;
    std::vector<Entry> entries_;
};

} // namespace solaris::detail
