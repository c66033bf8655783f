#include "verify/savings.hpp"

#include "io/error.hpp"
#include "verify/verify.hpp"

#include <llvm/Demangle/Demangle.h>

#include <algorithm>

namespace solstrip {

namespace {

Binary readSized(const fs::path& file) {
    Binary binary = readBinary(file);
    if (binary.withoutSymbols == binary.objects && binary.objects > 0)
        throw Error("{} has no symbols to measure; give the binary as it is before 'strip' or 'objcopy'",
                    file.string());
    if (binary.intermediate > 0)
        throw Error("{} holds no machine code yet, for link-time optimisation; give the linked program", file.string());
    return binary;
}

/// The variants of a constructor or destructor have one name. A source's initializer is named after whatever comes
/// first in it, which stripping may change.
std::string nameOf(const std::string& symbol) {
    return symbol.starts_with("_GLOBAL__sub_I_") ? "static initializers" : llvm::demangle(symbol);
}

/// Tells which of the project's code a symbol comes from.
class Origins {
public:
    Origins(const Project& project, const Facts& facts, const Plan& plan)
        : facts_(facts), plan_(plan), traces_(findTraces(project, facts, plan, key)) {
        for (EntityId id = 0; id < facts.entities.size(); ++id) {
            const Entity& entity = facts.entities[id];
            if (entity.is.library) continue;
            if (!entity.symbol.empty()) functions_.emplace(llvm::demangle(entity.symbol), id);
            if (plan.strips(id)) stripped_.emplace(key(entity.place), id);
        }
        // A namespace spans files, and would hide the class or function that tells which.
        std::erase_if(traces_.scopes, [&](const auto& scope) {
            return facts.entities[stripped_.at(scope.second)].kind == Kind::space;
        });
    }

    [[nodiscard]] EntityId entityOf(const std::string& symbol) const {
        if (const auto function = functions_.find(symbol); function != functions_.end()) return function->second;
        const std::string* place = owner(traces_, symbol);
        return place == nullptr ? none : stripped_.at(*place);
    }

    [[nodiscard]] Place definitionOf(EntityId id) const {
        const Entity& entity = facts_.entities[id];
        const auto definition = std::ranges::find(entity.declarations, true, &Declaration::definition);
        return definition == entity.declarations.end() ? entity.place : definition->at;
    }

    /// For a kept function, that of the first stripped code that was taken out of it.
    [[nodiscard]] std::string tagOf(EntityId id) const {
        if (plan_.strips(id)) return plan_.fates[id].tag;
        for (const Body& body : facts_.entities[id].bodies) {
            const Span span = body.root.span;
            if (!span) continue;
            for (const Edit& edit : plan_.changes[span.file].edits) {
                if (span.holds(Place{span.file, edit.begin}) && !plan_.tagOf(edit).empty()) return plan_.tagOf(edit);
            }
        }
        return {};
    }

private:
    static std::string key(Place place) { return fmt::format("{}:{}", place.file, place.offset); }

    const Facts& facts_;
    const Plan& plan_;
    Traces traces_;
    std::map<std::string, EntityId> functions_; ///< By demangled name.
    std::map<std::string, EntityId> stripped_;  ///< By the key of their place.
};

} // namespace

BinaryPair::BinaryPair(const fs::path& before, const fs::path& after)
    : before_(readSized(before)), after_(readSized(after)) {}

Savings BinaryPair::savings(const Project& project, const Facts& facts, const Plan& plan) const {
    std::map<std::string, Saving> all;
    for (const auto& [symbol, size] : before_.sizes) all[nameOf(symbol)].before += size;
    for (const auto& [symbol, size] : after_.sizes) all[nameOf(symbol)].after += size;

    const Origins origins(project, facts, plan);
    Savings savings{before_.loadedBytes, after_.loadedBytes, 0, {}};
    for (auto& [symbol, saving] : all) {
        if (saving.before == saving.after) continue;
        const EntityId id = origins.entityOf(symbol);
        if (saving.before == 0 && id != none && plan.strips(id) && savings.before < savings.after)
            throw Error("--after has the stripped '{}', and --before has not; give the whole binary first", symbol);
        if (saving.before < saving.after) {
            savings.grown += saving.after - saving.before;
            continue;
        }
        saving.symbol = symbol;
        if (id != none) {
            saving.tag = origins.tagOf(id);
            saving.place = origins.definitionOf(id);
        }
        savings.symbols.push_back(std::move(saving));
    }
    return savings;
}

} // namespace solstrip
