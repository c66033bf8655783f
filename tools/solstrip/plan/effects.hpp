#pragma once

#include "plan/values.hpp"

#include <unordered_set>

namespace solstrip {

/// Tells what code would do, once stripped, that kept code can observe. Doubt counts as an effect.
class Effects {
public:
    Effects(const Codebase& code, const Values& values);

    /// Of the node and all below it. What it does to variables that it declares is no effect.
    bool any(const Node& node);
    /// Of making and destroying the variable.
    bool ofVariable(EntityId id);
    /// Of the node's own operation, its operands aside.
    bool own(const Node& node);

private:
    /// The code under judgement. Outside a function's summary, its parameters are variables as any other.
    struct Frame {
        EntityId function = none;
        std::unordered_set<EntityId> declared;
    };

    [[nodiscard]] Frame frameOf(const Node& node, EntityId function) const;
    template <class Query> Memory settle(const Query& query);
    Footprint summary(EntityId id);
    Footprint summarize(EntityId id);
    Footprint summarizeLibrary(const Entity& function);
    Footprint dispatch(EntityId id, bool virtually);

    Memory writes(const Node& node, const Frame& frame);
    Memory ownWrites(const Node& node, const Frame& frame);
    Memory callWrites(const Node& call, const Frame& frame);
    Memory callResult(const Node& call, const Frame& frame);
    Memory storage(const Node& object, const Frame& frame);
    Memory variableStorage(EntityId variable, const Frame& frame);
    Memory pointee(const Node& pointer, const Frame& frame);
    Memory variablePointee(EntityId variable, const Frame& frame);
    Memory referent(const Node& argument, const Frame& frame);

    [[nodiscard]] bool leadsToMarkedFunction(const Node& pointer) const;
    [[nodiscard]] bool isMarkedObject(const Node& object) const;
    [[nodiscard]] const Node* markedReceiver(const Node& call) const;
    void survey(const Node& node, bool kept);

    const Codebase& code_;
    const Values& values_;
    std::unordered_map<EntityId, Footprint> summaries_;
    std::vector<EntityId> unsettled_;
    std::unordered_set<EntityId> following_; ///< Variables whose initializers are being looked through.
    std::vector<bool> reseated_;             ///< Pointers that may come to point elsewhere than they began.
    std::vector<bool> calledOnKept_;         ///< Methods that kept code calls on something other than a marked object.
};

} // namespace solstrip
