#include "plan/helpers.hpp"

#include "plan/dependents.hpp"

#include <algorithm>
#include <deque>

namespace solstrip {

namespace {

/// It names other entities without using them, and goes when they do.
bool onlyRefers(const Entity& entity) {
    return entity.kind == Kind::import || entity.kind == Kind::directive;
}

class Helpers {
public:
    Helpers(Codebase& code, const Project& project, Effects& effects, const std::vector<Outcome>& outcomes)
        : code_(code), project_(project), effects_(effects), outcomes_(outcomes), wanted_(code.size()),
          expanded_(code.size()), live_(code.size()), reasons_(code.size()) {}

    void run(const std::vector<Root>& roots) {
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (code_.stripped(id)) {
                wantUsesOf(id);
            } else if (!outcomes_[id].cuts.empty()) {
                wantRemovedUsesOf(id);
            }
        }
        // A helper class takes its members along, and with them their uses.
        for (bool grew = true; grew;) {
            findLive(roots);
            grew = false;
            for (EntityId id = 0; id < code_.size(); ++id) {
                if (!live_[id] && !expanded_[id] && !onlyRefers(code_[id])) {
                    wantUsesOf(id);
                    grew = true;
                }
            }
        }
        record();
    }

private:
    template <class Visit> void forEachStructuralUse(EntityId id, const Visit& visit) const {
        const Entity& entity = code_[id];
        if (onlyRefers(entity)) return;
        for (const EntityId needed : entity.needs) visit(needed, entity.place);
        for (const EntityId base : entity.overrides) visit(base, entity.place);
        for (const Base& base : entity.bases) {
            if (code_.lost(base) && !code_.stripped(id)) continue;
            visit(base.record, base.at);
            for (const EntityId part : base.spelledWith) visit(part, base.at);
        }
        visit(entity.pattern, entity.place);
    }

    void want(EntityId id, EntityId user, Place place) {
        if (id == none || (wanted_[id] && expanded_[id]) || code_.stripped(id)) return;
        wantWithOverriders(id, {user, place});
        if (!code_[id].is.enclosed) want(code_[id].parent, user, place);
        wantUsesOf(id);
    }

    /// An override goes with its method. That says nothing of its class, nor yet of what it uses.
    void wantWithOverriders(EntityId id, Use use) {
        if (wanted_[id] || code_.stripped(id)) return;
        wanted_[id] = use;
        for (const EntityId overrider : code_.overriders[id]) wantWithOverriders(overrider, use);
    }

    void wantUsesOf(EntityId id) {
        if (expanded_[id]) return;
        expanded_[id] = true;
        forEachStructuralUse(id, [&](EntityId used, Place place) { want(used, id, place); });
        for (const Body& body : code_[id].bodies) {
            forEachNode(body.root, [&](const Node& node) { want(node.entity, id, node.at); });
        }
    }

    void wantRemovedUsesOf(EntityId id) {
        std::unordered_set<EntityId> left;
        for (const Use& use : outcomes_[id].uses) left.insert(use.entity);
        for (const Body& body : code_[id].bodies) {
            forEachNode(body.root, [&](const Node& node) {
                if (!left.contains(node.entity)) want(node.entity, id, node.at);
            });
        }
    }

    /// Whether it stays only if kept code uses it. All else stays as long as what it is declared in.
    [[nodiscard]] bool isOptional(EntityId id) const {
        const Entity& entity = code_[id];

        if (entity.is.enclosed) return entity.kind != Kind::parameter;
        if (!wanted_[id] || entity.is.special) return false;
        if (entity.is.instantiated && entity.declarations.empty() && entity.kind != Kind::field)
            return !entity.is.isVirtual;
        if (entity.is.library || entity.is.structural || entity.is.unnamed || entity.is.implicit) return false;
        if (entity.is.isVirtual)
            return canLoseVirtual(entity.parent) && (!entity.bodies.empty() || !code_.overriders[id].empty());
        return entity.kind == Kind::function || entity.kind == Kind::method || entity.kind == Kind::variable ||
               entity.kind == Kind::record || (entity.kind == Kind::alias && code_.inNamespace(id));
    }

    [[nodiscard]] bool isExported(EntityId id) const {
        const auto exports = [&](std::uint32_t unit) { return project_.sources[unit].exports; };
        return code_[id].is.visible && std::ranges::any_of(code_[id].definedIn, exports);
    }

    /// It must keep some virtual method, and with it its dynamic type; and others may rely on an exported table.
    [[nodiscard]] bool canLoseVirtual(EntityId record) const {
        const auto stays = [&](EntityId member) {
            return code_[member].is.isVirtual && !code_.stripped(member) &&
                   (!wanted_[member] || code_[member].is.special);
        };
        return std::ranges::any_of(code_.members[record], stays) &&
               std::ranges::none_of(code_.members[record], [&](EntityId member) { return isExported(member); });
    }

    [[nodiscard]] std::optional<Because> rootReason(EntityId id) const {
        const Entity& entity = code_[id];
        for (EntityId scope = id; scope != none && !entity.is.enclosed; scope = code_[scope].parent) {
            if (code_.keeps[scope] && (scope == id || !entity.is.instantiated)) return Because::keep;
            if (code_[scope].is.enclosed) break;
        }
        if (mustStay(code_, id)) return Because::entry;
        if (isExported(id)) return Because::exported;
        if (wanted_[id] && effects_.ofVariable(id)) return Because::effect;
        return std::nullopt;
    }

    void reach(EntityId id, Because because, EntityId cause, Place place) {
        if (id == none || live_[id] || code_.stripped(id)) return;
        live_[id] = true;
        reasons_[id] = {Status::kept, because, cause, place, {}};
        // Uses are followed first, since they make the better explanation.
        (because == Because::member || because == Because::specializes ? later_ : next_).push_back(id);
    }

    void reachNamed(const Probe& name) {
        for (const EntityId id : code_.named(name.name)) {
            if (!code_[id].is.instantiated && !code_[id].is.enclosed) reach(id, Because::byName, none, name.place);
        }
    }

    void followUses(EntityId id, const std::vector<Span>& removed) {
        for (const Use& use : outcomes_[id].uses) {
            const auto holdsIt = [&](Span span) { return span.holds(use.place); };
            if (std::ranges::none_of(removed, holdsIt)) reach(use.entity, Because::usedBy, id, use.place);
        }
    }

    /// A template uses what its kept instantiations leave in its text. One that has none may yet get one, from
    /// generated code or a later caller.
    void followTemplates() {
        const std::vector<bool> instantiated = findInstantiated(code_, [&](EntityId id) { return live_[id]; });
        std::unordered_map<EntityId, std::vector<Span>> removed;
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (!live_[id] || !code_[id].is.instantiated || code_[id].is.generic) continue;
            for (const Cut& cut : outcomes_[id].cuts) removed[code_.written(id)].push_back(cut.span);
        }
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (!live_[id] || !code_[id].is.generic) continue;
            followUses(id, removed[code_.written(id)]);
            if (instantiated[id] || code_[id].is.instantiated) continue;
            for (const Probe& name : outcomes_[id].names) reachNamed(name);
        }
    }

    void follow(EntityId id) {
        const Entity& entity = code_[id];
        if (!entity.is.generic) followUses(id, {});
        forEachStructuralUse(id, [&](EntityId used, Place place) { reach(used, Because::usedBy, id, place); });
        reach(entity.parent, Because::holds, id, {});
        for (const Probe& probe : entity.probes) reachNamed(probe);
        for (const EntityId overrider : code_.overriders[id]) {
            if (live_[code_[overrider].parent]) reach(overrider, Because::overrides, id, {});
        }
        if (entity.kind == Kind::record) {
            for (const EntityId member : code_.members[id]) {
                for (const EntityId base : code_.overridden(member)) {
                    if (live_[base] || code_[base].is.library) reach(member, Because::overrides, base, {});
                }
            }
        }
        held_.push_back(id);
    }

    void followMembers(EntityId id) {
        for (const EntityId member : code_.members[id]) {
            if (code_[id].kind != Kind::space && !isOptional(member) && !specializesOptional(member))
                reach(member, Because::member, id, {});
        }
        for (const EntityId special : code_.specializations[id]) {
            if (specializesOptional(special)) reach(special, Because::specializes, id, {});
        }
    }

    /// A written specialization lasts as long as its template, and an instantiation that nothing is seen to use too.
    [[nodiscard]] bool specializesOptional(EntityId id) const {
        const Entity& entity = code_[id];
        const bool ofMember = entity.parent != none && code_[entity.parent].is.instantiated;
        return entity.pattern != none && !code_[entity.pattern].is.library && !ofMember && !entity.is.enclosed &&
               !isOptional(id) && (entity.parent == none || !code_[entity.parent].is.closure);
    }

    void drain() {
        while (!next_.empty() || !later_.empty() || !held_.empty()) {
            std::deque<EntityId>& queue = !next_.empty() ? next_ : !later_.empty() ? later_ : held_;
            const EntityId id = queue.front();
            queue.pop_front();
            if (&queue == &held_) {
                followMembers(id);
            } else {
                follow(id);
            }
        }
    }

    void findLive(const std::vector<Root>& roots) {
        live_.assign(live_.size(), false);
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (const auto because = code_.stripped(id) ? std::nullopt : rootReason(id)) reach(id, *because, none, {});
        }
        for (const Root& root : roots) reach(root.entity, root.because, none, root.place);
        drain();
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (code_.inNamespace(id) && !isOptional(id) && !specializesOptional(id))
                reach(id, Because::untouched, none, {});
            drain();
        }
        for (followTemplates(); !next_.empty(); followTemplates()) drain();
    }

    void record() {
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (code_.stripped(id)) continue;
            if (live_[id]) {
                code_.fates[id] = reasons_[id];
            } else if (wanted_[id] && isOptional(id)) {
                code_.fates[id] = {Status::helper, Because::onlyUsedBy, wanted_[id]->entity, wanted_[id]->place, {}};
            } else {
                const bool held = code_[id].parent != none && !live_[code_[id].parent];
                code_.fates[id] = held || code_[id].pattern == none
                                      ? Fate{Status::helper, Because::member, code_[id].parent, {}, {}}
                                      : Fate{Status::helper, Because::specializes, code_[id].pattern, {}, {}};
            }
        }
        for (EntityId id = 0; id < code_.size(); ++id) {
            const EntityId needed = code_.stripped(id) || !onlyRefers(code_[id]) ? none : code_.lostNeed(id);
            if (needed != none) code_.fates[id] = {Status::dependent, Because::needs, needed, {}, {}};
        }
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (code_.stripped(id) && code_.fates[id].tag.empty()) code_.fates[id].tag = tagOf(id);
        }
    }

    /// That of the first marked code in its bodies.
    [[nodiscard]] std::string tagWithin(EntityId id) const {
        std::string tag;
        for (const Body& body : code_[id].bodies) {
            forEachNode(body.root, [&](const Node& node) {
                if (!tag.empty()) return;
                if (node.shape == Shape::markedBlock && code_.strips(node.text())) tag = node.text();
                if (code_.status(node.entity) > Status::helper) tag = code_.fates[node.entity].tag;
            });
        }
        return tag;
    }

    /// That of the marked code at the end of its chain, or of the first that a function on the chain lost.
    [[nodiscard]] std::string tagOf(EntityId id) const {
        std::string within;
        for (std::unordered_set<EntityId> seen; id != none && seen.insert(id).second; id = code_.fates[id].cause) {
            if (!code_.fates[id].tag.empty()) return code_.fates[id].tag;
            if (!code_.stripped(id)) return tagWithin(id);
            if (within.empty()) within = tagWithin(id);
        }
        return within;
    }

    Codebase& code_;
    const Project& project_;
    Effects& effects_;
    const std::vector<Outcome>& outcomes_;
    std::vector<std::optional<Use>> wanted_; ///< By stripped code, directly or not: who uses it, and where.
    std::vector<bool> expanded_;
    std::vector<bool> live_;
    std::vector<Fate> reasons_;
    std::deque<EntityId> next_;
    std::deque<EntityId> later_;
    std::deque<EntityId> held_;
};

} // namespace

std::vector<bool> findInstantiated(const Codebase& code, const std::function<bool(EntityId)>& isKept) {
    std::vector<bool> instantiated(code.size());
    for (EntityId id = 0; id < code.size(); ++id) {
        const Entity& entity = code[id];
        const bool hasCode = entity.kind == Kind::record || entity.kind == Kind::field || !entity.bodies.empty();
        if (!entity.is.instantiated || entity.is.generic || !hasCode || !isKept(id)) continue;
        for (EntityId each = id; code[each].is.instantiated && code[each].pattern != none; each = code[each].pattern) {
            instantiated[code[each].pattern] = true;
        }
    }
    return instantiated;
}

void stripHelpers(Codebase& code, const Project& project, Effects& effects, const std::vector<Outcome>& outcomes,
                  const std::vector<Root>& roots) {
    Helpers(code, project, effects, outcomes).run(roots);
}

} // namespace solstrip
