#pragma once

#include "scan/clang/markers.hpp"
#include "scan/clang/mentions.hpp"
#include "scan/clang/reach.hpp"

#include <clang/AST/Mangle.h>
#include <llvm/ADT/DenseSet.h>

namespace solstrip {

/// Gives each declaration of one source its entity, with a key that other sources arrive at too.
class Catalogue {
public:
    Catalogue(clang::ASTContext& context, Text& text, const Tokens& tokens, Markers& markers, Facts& facts)
        : context(context), text(text), tokens(tokens), markers(markers), facts(facts), reach(text), symbols(context) {}

    /// None for what has no entity, such as a template parameter.
    EntityId id(const clang::Decl* declaration);
    std::vector<EntityId> ids(const Mentions& mentions);
    [[nodiscard]] const clang::Decl& declaration(EntityId id) const { return *declarations_[id]; }

    /// Spells the type so that it means the same in any scope. Empty where only an instantiation knows it.
    const std::string& spell(clang::QualType type);

    clang::ASTContext& context;
    Text& text;
    const Tokens& tokens;
    Markers& markers;
    Facts& facts;
    Reach reach;
    clang::ASTNameGenerator symbols;

private:
    void identify(Entity& entity, const clang::Decl& declaration);
    std::uint64_t hashPlace(std::uint64_t seed, Place place);

    llvm::DenseMap<const clang::Decl*, EntityId> ids_;
    std::vector<const clang::Decl*> declarations_;
    llvm::DenseSet<std::uint64_t> keys_;
    std::vector<std::uint64_t> pathHashes_;
    std::unordered_map<void*, std::string> spellings_;
};

/// Fills `catalogue.facts.entities` with all that the project's files declare, and all that this refers to.
void describeProject(Catalogue& catalogue);

} // namespace solstrip
