#include "plan/plan.hpp"

#include "plan/declarations.hpp"
#include "plan/dependents.hpp"
#include "plan/hazards.hpp"
#include "plan/hooks.hpp"
#include "plan/layouts.hpp"
#include "plan/marks.hpp"

#include <algorithm>

namespace solstrip {

namespace {

std::vector<Outcome> rewriteKeptCode(const Codebase& code, const Values& values, Effects& effects) {
    std::vector<Outcome> outcomes(code.size());
    for (EntityId id = 0; id < code.size(); ++id) {
        if (!code.stripped(id) && !code[id].bodies.empty()) outcomes[id] = Rewriter(code, values, effects, id).run();
    }
    return outcomes;
}

/// The names in a branch that only the user's compiler takes count as uses.
void addDoubtfulRoots(const Codebase& code, std::vector<Root>& roots) {
    for (const Doubt& doubt : code.facts.doubts) {
        for (const std::string& name : code.droppedFiles[doubt.span.file] ? std::vector<std::string>() : doubt.names) {
            for (const EntityId id : code.named(name)) {
                if (!code[id].is.instantiated && !code[id].is.enclosed)
                    roots.push_back({id, Because::byName, doubt.span.start()});
            }
        }
    }
}

std::vector<FileChange> settleEdits(Codebase& code, std::vector<Outcome>& outcomes) {
    const std::vector<bool> instantiated = findInstantiated(code, [&](EntityId id) { return !code.stripped(id); });
    const auto isTentative = [&](EntityId id) {
        return code[id].is.generic && (instantiated[id] || code[id].is.instantiated);
    };
    Cuts cuts(code);
    cutDeclarations(code, instantiated, cuts);
    for (EntityId id = 0; id < code.size(); ++id) {
        if (code.stripped(id)) continue;
        for (Cut& cut : outcomes[id].cuts) {
            cut.tentative = isTentative(id);
            cuts.add(std::move(cut));
        }
        if (isTentative(id)) continue;
        for (const Place token : outcomes[id].keptTokens) cuts.keep(token);
    }
    cuts.settle();
    for (EntityId id = 0; id < code.size(); ++id) {
        if (code.stripped(id)) continue;
        for (Diagnostic& each : outcomes[id].diagnostics) {
            const bool overruled = isTentative(id) && (each.severity == Severity::note || cuts.rewrites(each.place));
            if (!overruled) code.diagnostics.push_back(std::move(each));
        }
    }
    checkNames(code, cuts);
    std::vector<FileChange> changes = cuts.changes();
    cutMacros(code, cuts, changes);
    return changes;
}

} // namespace

std::vector<Hook> Behaviour::registeredHooks() const {
    std::vector<Hook> registered = hooks;
    std::erase_if(registered, [](const Hook& hook) { return hook.empty; });
    return registered;
}

bool Plan::refuses() const {
    return std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity) != diagnostics.end();
}

void tidy(std::vector<Diagnostic>& diagnostics, const Facts& facts) {
    const auto key = [&](const Diagnostic& each) {
        const std::string_view path = each.place ? std::string_view(facts.files[each.place.file].path.native()) : "";
        const bool distinct = each.code == Code::parse || each.code == Code::unmatched;
        return std::tuple(path, each.place.offset, each.code, distinct ? std::string_view(each.message) : "");
    };
    std::ranges::stable_sort(diagnostics, {}, key);
    diagnostics.erase(std::ranges::unique(diagnostics, {}, key).begin(), diagnostics.end());
}

Plan plan(const Project& project, const Facts& facts, const Rules& rules) {
    Codebase code(facts, rules);
    Plan result;
    code.diagnostics = facts.diagnostics;
    // With a source missing from the facts, anything else that could be said might be wrong.
    if (code.diagnostics.empty()) {
        applyMarks(code);
        const Values values(code);
        stripDependents(code, values);
        Effects effects(code, values);
        checkDeclarations(code, effects);
        std::vector<Outcome> outcomes = rewriteKeptCode(code, values, effects);
        result.behaviours = findBehaviours(code);
        findEmptyHooks(code, outcomes, result.behaviours);
        std::vector<Root> roots = behaviourRoots(code, result.behaviours);
        addDoubtfulRoots(code, roots);
        stripHelpers(code, project, effects, outcomes, roots);
        checkLayouts(code, outcomes);
        result.changes = settleEdits(code, outcomes);
    }
    result.fates = std::move(code.fates);
    result.diagnostics = std::move(code.diagnostics);
    tidy(result.diagnostics, facts);
    return result;
}

} // namespace solstrip
