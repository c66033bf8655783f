#include "plan/hazards.hpp"

#include "plan/dependents.hpp"
#include "plan/messages.hpp"
#include "plan/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solstrip {

namespace {

void checkKept(Codebase& code, EntityId id) {
    const Entity& entity = code[id];
    const EntityId needed = code.lostNeed(id);
    const EntityId cause = needed != none ? needed : code.stripped(entity.parent) ? entity.parent : none;
    if (cause == none) return;
    code.diagnostics.push_back(refusal(
        code, Code::leak, entity.place,
        fmt::format("{} must ship, but cannot be declared without {}", display(code.facts, id),
                    display(code.facts, cause)),
        cause, fmt::format("take that out of its declaration, or mark it SOL_ONLY({})", code.fates[cause].tag)));
}

void checkMember(Codebase& code, EntityId id) {
    const Entity& entity = code[id];
    const std::string name = display(code.facts, id);
    const std::string owner = display(code.facts, entity.parent);
    const std::string remedy = fmt::format(
        "mark all of {}; or keep this, and put what must go in a SOL_BLOCK({}) inside it", owner, code.fates[id].tag);
    std::string problem;
    if (entity.is.library && (entity.kind == Kind::field || entity.is.isVirtual)) {
        if (code.status(id) != Status::marked) return;
        problem = fmt::format("{} is a part of the layout of {}, which a library defines", name, owner);
    } else if (entity.is.special && !entity.is.implicit && !entity.is.library && !entity.is.instantiated) {
        problem = fmt::format("without {}, the compiler would copy, move or destroy {} in another way", name, owner);
    } else if (code.yields[id] && code[code.inherited(id)].is.pure && !entity.is.pure) {
        problem = fmt::format("without {}, {} would be abstract", name, owner);
    } else {
        return;
    }
    code.diagnostics.push_back(refusal(code, Code::unsafe, entity.place, std::move(problem), id, remedy));
}

/// Stripped code that a name alone could stand for, where the scope around it is kept.
bool isExposed(const Codebase& code, EntityId id) {
    const Entity& entity = code[id];
    return code.status(id) > Status::helper && !code.yields[id] && !entity.is.instantiated && !entity.is.enclosed &&
           !entity.is.implicit && entity.kind != Kind::parameter &&
           (!code.stripped(entity.parent) || code[entity.parent].kind == Kind::space);
}

/// The classes that kept templates are given, or made into.
std::vector<bool> findProbed(const Codebase& code) {
    std::vector<bool> probed(code.size());
    for (EntityId id = 0; id < code.size(); ++id) {
        if (code.stripped(id) || code[id].is.library) continue;
        if (code[id].is.instantiated && code[id].kind == Kind::record) probed[code.written(id)] = true;
        for (const EntityId argument : code[id].arguments) {
            for (const EntityId record : code.lineage(argument)) probed[code.written(record)] = true;
        }
    }
    return probed;
}

void checkProbes(Codebase& code, const Cuts& cuts) {
    const std::vector<bool> probed = findProbed(code);
    for (EntityId id = 0; id < code.size(); ++id) {
        for (const Probe& probe : code.stripped(id) ? std::vector<Probe>() : code[id].probes) {
            for (const EntityId match : cuts.removes(probe.place) ? std::vector<EntityId>() : code.named(probe.name)) {
                const EntityId scope = code[match].parent;
                const bool inClass = scope != none && code[scope].kind == Kind::record;
                if (!isExposed(code, match) || inClass != probe.member || (inClass && !probed[scope])) continue;
                code.diagnostics.push_back(
                    refusal(code, Code::unsafe, probe.place,
                            fmt::format("this test may find {}, and would give another answer without it",
                                        display(code.facts, match)),
                            match, "test for something that is kept, or put the test in a SOL_BLOCK"));
            }
        }
    }
}

void checkDoubt(Codebase& code, const Doubt& doubt) {
    const auto has = [&](std::string_view name) { return std::ranges::binary_search(doubt.names, name); };
    const bool marks = (has("SOL_ONLY") || has("SOL_ONLY_OR") || has("SOL_BLOCK")) &&
                       std::ranges::any_of(code.rules.profile.strip, has);
    EntityId named = none;
    for (const std::string& name : doubt.names) {
        for (const EntityId match : code.named(name)) {
            if (named == none && isExposed(code, match)) named = match;
        }
    }
    if (!marks && named == none) return;
    code.diagnostics.push_back(
        refusal(code, Code::unsafe, doubt.span.start(),
                fmt::format("this branch names {}, and your compiler may take it although Clang does not",
                            named != none ? display(code.facts, named) : "a marker"),
                named, "move that out of the branch, or put the whole conditional inside stripped code"));
}

} // namespace

void checkDeclarations(Codebase& code, Effects& effects) {
    for (EntityId id = 0; id < code.size(); ++id) {
        const Entity& entity = code[id];
        if (!code.stripped(id)) {
            if (mustStay(code, id)) checkKept(code, id);
        } else if (entity.parent != none && code[entity.parent].kind == Kind::record && !code.stripped(entity.parent)) {
            checkMember(code, id);
        }
        if (code.status(id) == Status::dependent && effects.ofVariable(id)) {
            code.diagnostics.push_back(leakAtDeclaration(code, id, entity.bodies.front().root.at));
        }
    }
}

void checkNames(Codebase& code, const Cuts& cuts) {
    checkProbes(code, cuts);
    for (const PackExpansion& each : code.facts.expansions) {
        if (cuts.removes(each.ellipsis) ==
            std::ranges::all_of(each.packs, [&](Place pack) { return cuts.removes(pack); }))
            continue;
        code.diagnostics.push_back(refusal(code, Code::unsafe, each.ellipsis,
                                           "stripping would part this '...' from the parameter pack that it expands",
                                           none,
                                           "expand the stripped call in a statement of its own, or in a SOL_BLOCK"));
    }
    for (const Doubt& doubt : code.facts.doubts) {
        if (!code.droppedFiles[doubt.span.file] && !cuts.removes(doubt.span)) checkDoubt(code, doubt);
    }
}

} // namespace solstrip
