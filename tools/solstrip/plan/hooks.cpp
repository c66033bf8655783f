#include "plan/hooks.hpp"

#include "config/matcher.hpp"
#include "plan/marks.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace solstrip {

namespace {

class Hooks {
public:
    explicit Hooks(Codebase& code) : code_(code) {
        Names names(code);
        for (const HookRule& rule : code.rules.config.hooks) {
            for (const EntityId base : names.match(rule.base, "base", Kind::record)) rules_.emplace(base, &rule);
        }
    }

    std::vector<Behaviour> run() {
        std::vector<Behaviour> behaviours;
        for (EntityId id = 0; id < code_.size(); ++id) {
            if (!mayBeBehaviour(code_, id)) continue;
            const std::vector<EntityId> lineage = code_.lineage(id);
            const auto isBase = [&](EntityId each) { return each != id && isHookBase(each); };
            if (std::ranges::none_of(lineage, isBase)) continue;
            Behaviour behaviour{id, qualifiedName(code_.facts, id), {}, properties(lineage)};
            for (const EntityId base : llvm::make_filter_range(lineage, isBase)) addHooks(behaviour, lineage, base);
            std::ranges::stable_sort(behaviour.hooks, {}, [&](const Hook& hook) { return code_[hook.method].name; });
            behaviours.push_back(std::move(behaviour));
        }
        std::ranges::stable_sort(behaviours, {}, &Behaviour::name);
        return behaviours;
    }

private:
    [[nodiscard]] bool isHookBase(EntityId id) const {
        return code_.marker(id, Marker::Role::hooks) != nullptr || rules_.contains(code_.written(id));
    }

    [[nodiscard]] bool isHookOf(EntityId base, EntityId method) const {
        const auto rules = rules_.equal_range(code_.written(base));
        const auto matches = [&](const Pattern& pattern) { return nameMatcher(pattern.text)(code_[method].name); };
        return rules.first == rules.second || std::any_of(rules.first, rules.second, [&](const auto& rule) {
                   return rule.second->methods.empty() || std::ranges::any_of(rule.second->methods, matches);
               });
    }

    /// The base's virtual methods where they are first declared, stripped ones too.
    const std::vector<EntityId>& hooksOf(EntityId base) {
        const auto [known, added] = hooks_.try_emplace(base);
        for (const EntityId record : added ? code_.lineage(base) : std::vector<EntityId>()) {
            for (const EntityId member : code_.members[record]) {
                const Entity& method = code_[member];
                if (method.kind == Kind::method && method.is.isVirtual && method.overrides.empty() &&
                    isHookOf(base, member)) {
                    known->second.push_back(member);
                }
            }
        }
        return known->second;
    }

    /// Several where the class has several bases of the hook's class.
    [[nodiscard]] std::vector<EntityId> finalOverriders(const std::vector<EntityId>& lineage, EntityId hook) const {
        std::vector<EntityId> all{hook};
        for (const EntityId record : lineage) {
            for (const EntityId member : code_.members[record]) {
                if (code_[member].name == code_[hook].name && !code_.stripped(member) &&
                    llvm::is_contained(code_.overridden(member), hook)) {
                    all.push_back(member);
                }
            }
        }
        for (const EntityId each : std::vector(all)) {
            for (const EntityId base : code_.overridden(each)) std::erase(all, base);
        }
        return all;
    }

    void addHooks(Behaviour& behaviour, const std::vector<EntityId>& lineage, EntityId base) {
        const std::vector<EntityId> baseLineage = code_.lineage(base);
        for (const EntityId hook : hooksOf(base)) {
            warnOfNearMisses(behaviour, hook);
            if (code_.stripped(hook) ||
                std::ranges::find(behaviour.hooks, hook, &Hook::method) != behaviour.hooks.end())
                continue;
            const std::vector<EntityId> inherited = finalOverriders(baseLineage, hook);
            for (const EntityId overrider : finalOverriders(lineage, hook)) {
                if (code_[overrider].is.pure || llvm::is_contained(inherited, overrider)) continue;
                behaviour.hooks.push_back({hook, overrider, false});
                break;
            }
        }
    }

    void warnOfNearMisses(const Behaviour& behaviour, EntityId hook) {
        const std::vector<EntityId>& members = code_.members[behaviour.record];
        const auto overridesHook = [&](EntityId member) { return llvm::is_contained(code_.overridden(member), hook); };
        for (const EntityId member : members) {
            const Entity& method = code_[member];
            if (method.kind != Kind::method || !method.overrides.empty() || method.is.instantiated ||
                method.is.implicit || !resembles(method.name, code_[hook].name) ||
                std::ranges::any_of(members, overridesHook)) {
                continue;
            }
            const bool sameName = method.name == code_[hook].name;
            code_.diagnostics.push_back({method.place,
                                         Code::nearMiss,
                                         Severity::warning,
                                         fmt::format("{} overrides nothing, and is never called as the hook '{}'",
                                                     display(code_.facts, member), code_[hook].name),
                                         static_cast<std::uint32_t>(method.name.size()),
                                         {{code_[hook].place, "the hook is declared here"},
                                          {{},
                                           fmt::format("give it the hook's {} and add 'override', or else another name",
                                                       sameName ? "signature" : "name")}}});
        }
    }

    [[nodiscard]] std::vector<EntityId> properties(const std::vector<EntityId>& lineage) const {
        std::vector<EntityId> found;
        for (const EntityId record : lineage) {
            const auto first = static_cast<std::ptrdiff_t>(found.size());
            for (const EntityId member : code_.members[record]) {
                if (!code_.stripped(member) && code_.marker(member, Marker::Role::property) != nullptr)
                    found.push_back(member);
            }
            std::stable_sort(found.begin() + first, found.end(),
                             [&](EntityId a, EntityId b) { return code_[a].position < code_[b].position; });
        }
        return found;
    }

    Codebase& code_;
    std::multimap<EntityId, const HookRule*> rules_;
    std::map<EntityId, std::vector<EntityId>> hooks_;
};

std::string squeezed(std::string_view name) {
    std::string letters = llvm::StringRef(name).lower();
    std::erase(letters, '_');
    return letters;
}

} // namespace

bool resembles(std::string_view name, std::string_view hook) {
    if (squeezed(name) == squeezed(hook) || llvm::StringRef(name).edit_distance(hook, true, 1) <= 1) return true;
    std::string swapped(name);
    const auto first = std::ranges::mismatch(swapped, hook).in1;
    if (swapped.end() - first < 2) return false;
    std::iter_swap(first, first + 1);
    return swapped == hook;
}

bool mayBeBehaviour(const Codebase& code, EntityId id) {
    const Entity& entity = code[id];
    if (entity.kind != Kind::record || entity.bases.empty() || entity.is.library || code.stripped(id)) return false;
    for (EntityId scope = id; scope != none && code[scope].kind != Kind::space; scope = code[scope].parent) {
        const Entity& each = code[scope];
        if (each.is.generic || each.pattern != none || each.is.enclosed || each.is.unnamed) return false;
    }
    return true;
}

std::vector<Behaviour> findBehaviours(Codebase& code) {
    return Hooks(code).run();
}

std::vector<Root> behaviourRoots(const Codebase& code, const std::vector<Behaviour>& behaviours) {
    std::vector<Root> roots;
    for (const Behaviour& behaviour : behaviours) {
        roots.push_back({behaviour.record, Because::behaviour, {}});
        for (const Hook& hook : behaviour.hooks) roots.push_back({hook.overrider, Because::behaviour, {}});
    }
    for (EntityId id = 0; id < code.size(); ++id) {
        const EntityId parent = code[id].parent;
        if (code[id].is.isVirtual && code.marker(parent, Marker::Role::hooks) != nullptr)
            roots.push_back({id, Because::behaviour, {}});
    }
    return roots;
}

bool mayMissEmptyHook(const Facts& facts, const Plan& plan) {
    // An empty hook can reach other code only through its conditions.
    const auto branches = [](const Body& body) {
        bool found = false;
        forEachNode(body.root, [&](const Node& node) {
            found = found || node.shape == Shape::branch || node.shape == Shape::choice;
        });
        return found;
    };
    const auto isUnsure = [&](const Hook& hook) {
        EntityId id = hook.overrider;
        while (facts.entities[id].bodies.empty() && facts.entities[id].pattern != none) id = facts.entities[id].pattern;
        return !hook.empty && std::ranges::any_of(facts.entities[id].bodies, branches);
    };
    return std::ranges::any_of(plan.behaviours,
                               [&](const Behaviour& each) { return std::ranges::any_of(each.hooks, isUnsure); });
}

void findEmptyHooks(const Codebase& code, const std::vector<Outcome>& outcomes, std::vector<Behaviour>& behaviours) {

    for (Behaviour& behaviour : behaviours) {
        for (Hook& hook : behaviour.hooks) {
            // A virtual method is instantiated only once an object of its class is made.
            const EntityId judged = code[hook.overrider].hasCode() ? hook.overrider : code.written(hook.overrider);
            const auto inDoubt = [&](const Body& body) { return code.inDoubt(body.root.span); };
            hook.empty =
                code[judged].hasCode() && outcomes[judged].idle && std::ranges::none_of(code[judged].bodies, inDoubt);
        }
    }
}

} // namespace solstrip
