#include "plan/likely_bases.hpp"

#include "plan/hooks.hpp"
#include "plan/names.hpp"

#include <algorithm>

namespace solstrip {

namespace {

constexpr std::size_t mostBases = 8;

struct Overrides {
    std::set<EntityId> classes;
    std::map<std::string, std::size_t> methods;
};

/// By the class that first declares the method.
std::map<EntityId, Overrides> countOverrides(const Codebase& code) {
    std::map<EntityId, Overrides> counts;
    for (EntityId id = 0; id < code.size(); ++id) {
        if (code[id].kind != Kind::method || code[id].overrides.empty() || !mayBeBehaviour(code, code[id].parent))
            continue;
        for (const EntityId hook : code.overridden(id)) {
            if (!code[hook].overrides.empty()) continue;
            Overrides& count = counts[code.written(code[hook].parent)];
            count.classes.insert(code[id].parent);
            ++count.methods[code[hook].name];
        }
    }
    return counts;
}

} // namespace

std::vector<LikelyBase> findLikelyBases(const Facts& facts, const Rules& rules) {
    const Codebase code(facts, rules);
    std::vector<LikelyBase> bases;
    for (const auto& [id, count] : countOverrides(code)) {
        LikelyBase base{qualifiedName(facts, id), code[id].place, count.classes.size(), {}};
        if (base.name.starts_with("std::") || code[id].is.enclosed || code[id].is.unnamed ||
            code.marker(id, Marker::Role::hooks) != nullptr)
            continue;
        for (const auto& method : count.methods) base.methods.push_back(method.first);
        std::ranges::stable_sort(base.methods, std::greater(),
                                 [&methods = count.methods](const std::string& name) { return methods.at(name); });
        bases.push_back(std::move(base));
    }
    std::ranges::sort(bases, [](const LikelyBase& a, const LikelyBase& b) {
        return std::tie(b.classes, a.name, a.place) < std::tie(a.classes, b.name, b.place);
    });
    bases.resize(std::min(bases.size(), mostBases));
    return bases;
}

} // namespace solstrip
