#include "plan/dependents.hpp"

#include <algorithm>
#include <deque>

namespace solstrip {

namespace {

class Spread {
public:
    Spread(Codebase& code, const Values& values)
        : code_(code), values_(values), dependents_(code.size()), initialized_(code.size()) {
        for (EntityId id = 0; id < code.size(); ++id) {
            watch(id);
            if (code.stripped(id)) changed_.push_back(id);
        }
    }

    void run() {
        // An initializer is judged last: a part of it may turn out to belong to a stripped field, and go with that.
        while (!changed_.empty() || !variables_.empty()) {
            const bool structure = !changed_.empty();
            std::deque<EntityId>& queue = structure ? changed_ : variables_;
            const EntityId id = queue.front();
            queue.pop_front();
            if (structure) {
                passOn(id);
            } else {
                judgeInitializer(id);
            }
        }
    }

private:
    void watch(EntityId id) {
        const Entity& entity = code_[id];
        const auto on = [&](EntityId other) {
            if (other != none) dependents_[other].push_back(id);
        };
        on(entity.parent);
        on(entity.pattern);
        std::ranges::for_each(entity.needs, on);
        for (const EntityId base : code_.overridden(id)) on(base);
        for (const Base& base : entity.bases) {
            on(base.record);
            std::ranges::for_each(base.spelledWith, on);
        }
        forEachEssential(id, [&](const Node& code, Because /*because*/) {
            forEachNode(code, [&](const Node& node) {
                if (node.entity != none) initialized_[node.entity].push_back(id);
            });
        });
    }

    /// The code that the entity cannot be declared without.
    template <class Visit> void forEachEssential(EntityId id, const Visit& visit) const {
        for (const Body& body : code_[id].bodies) {
            if (body.inType) visit(body.root, Because::needs);
        }
        if (code_.initializers[id] != nullptr) visit(*code_.initializers[id], Because::initializer);
    }

    void passOn(EntityId id) {
        updateYield(id);
        for (const EntityId other : dependents_[id]) {
            judge(other);
            if (code_.stripped(other)) updateYield(other);
        }
        variables_.insert(variables_.end(), initialized_[id].begin(), initialized_[id].end());
    }

    void updateYield(EntityId id) {
        const bool yields =
            code_[id].kind == Kind::method && !code_.stripped(code_[id].parent) && code_.inherited(id) != none;
        if (code_.yields[id] && !yields) changed_.push_back(id);
        code_.yields[id] = yields;
    }

    void set(EntityId id, Status status, Because because, EntityId cause, Place place = {}) {
        if (status <= code_.status(id) || (status == Status::dependent && mustStay(code_, id))) return;
        code_.fates[id] = {status, because, cause, place, code_.fates[cause].tag};
        changed_.push_back(id);
    }

    void judge(EntityId id) {
        const Entity& entity = code_[id];

        set(id, code_.status(entity.parent), Because::member, entity.parent);
        set(id, code_.status(entity.pattern), Because::specializes, entity.pattern);
        if (entity.kind == Kind::method && !entity.overrides.empty() && code_.inherited(id) == none) {
            const EntityId base =
                *std::ranges::max_element(entity.overrides, {}, [&](EntityId each) { return code_.status(each); });
            set(id, code_.status(base), Because::overrides, base);
        }
        if (const EntityId needed = code_.lostNeed(id); needed != none)
            set(id, Status::dependent, Because::needs, needed);
        if (!entity.bases.empty() &&
            std::ranges::all_of(entity.bases, [&](const Base& base) { return code_.lost(base); })) {
            const Base& first = entity.bases.front();
            set(id, Status::dependent, Because::bases, code_.lostPart(first), first.at);
        }
    }

    void judgeInitializer(EntityId id) {
        if (code_.stripped(id)) return;
        forEachEssential(id, [&](const Node& code, Because because) {
            if (const Node* need = values_.need(code)) set(id, Status::dependent, because, need->entity, need->at);
        });
    }

    Codebase& code_;
    const Values& values_;
    std::vector<std::vector<EntityId>> dependents_;
    std::vector<std::vector<EntityId>> initialized_;
    std::deque<EntityId> changed_;
    std::deque<EntityId> variables_;
};

} // namespace

bool mustStay(const Codebase& code, EntityId id) {
    const Entity& entity = code[id];
    return code.keeps[id] || (entity.is.entry && !entity.is.library && entity.hasDefinition());
}

void stripDependents(Codebase& code, const Values& values) {
    Spread(code, values).run();
}

} // namespace solstrip
