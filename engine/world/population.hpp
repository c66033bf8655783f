#pragma once

#include "place_index.hpp"

#include <solaris/registry.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace solaris::detail {

struct ObjectPlan {
    std::span<const Type* const> types; ///< the object's own class, then its behaviours
    std::string_view id{};
    std::string name{};
    Vec3 at{};
    bool isPlayer = false;
    bool isEditorOnly = false;
};

/// The memory and the handles of a set of objects. It runs constructors and destructors, and hooks only when asked.
class Population {
public:
    Population(World& world, const Registry& registry);

    GameObject& create(ObjectPlan plan);
    /// Empties the object's handles. Its memory lasts until `release`.
    void retire(GameObject& object);
    void release(GameObject& object);
    /// Forgets the order in which slots were freed, so that the next run gets the order of the first.
    void rewind();

    /// Of several with one id, the first that `prefer` accepts, or else the first.
    GameObject* find(std::string_view id, const std::function<bool(GameObject&)>& prefer) const;
    PlaceIndex& places() const;
    std::vector<GameObject*> objects() const { return handles_.targets(); }
    std::vector<Handle<GameObject>> handles() const { return handles_.all(); }
    const Pool& poolOf(const Type& type) const { return pools_[type.index]; }

    /// Calls the hook on one lane of each pool: classes in order of name, instances in order of slot.
    void broadcast(Key hook, Lane lane, void* arguments) const;
    bool hasSubscribers(Key hook, Lane lane) const;

private:
    std::vector<Member> construct(std::span<const Type* const> types);

    World* world_;
    const Registry* registry_;
    HandleTable<GameObject> handles_;
    std::vector<Pool> pools_; // by Type::index
    // Each is made when it is first needed.
    mutable std::optional<std::unordered_multimap<std::string_view, GameObject*>> ids_;
    mutable std::optional<PlaceIndex> places_;
};

/// Calls the hook on one part, if its class overrides it.
void callHook(const Member& member, Key hook, void* arguments);

template <auto Method, class... Values> void callHook(const Member& member, Values&&... values) {
    ArgumentsOf<Method> arguments(std::forward<Values>(values)...);
    callHook(member, hookKey<Method>(), &arguments);
}

template <auto Method, class... Values> void broadcast(const Population& population, Values&&... values) {
    ArgumentsOf<Method> arguments(std::forward<Values>(values)...);
    population.broadcast(hookKey<Method>(), Lane::listening, &arguments);
}

bool updates(const Member& member);

} // namespace solaris::detail
