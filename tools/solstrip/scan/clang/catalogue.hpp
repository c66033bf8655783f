#pragma once

#include "scan/clang/markers.hpp"
#include "scan/clang/mentions.hpp"
#include "scan/clang/reach.hpp"
#include "scan/part.hpp"

#include <clang/AST/Mangle.h>
#include <llvm/ADT/DenseSet.h>

namespace solstrip {

class Batch;

/// Gives each declaration of one parse its entity, with a key that other sources arrive at too.
class Catalogue {
public:
    Catalogue(clang::ASTContext& context, Text& text, const Tokens& tokens, Markers& markers, Facts& facts, Depth depth,
              const Batch* batch)
        : context(context), text(text), tokens(tokens), markers(markers), facts(facts), depth(depth), reach(text),
          symbols(context), batch_(batch) {}

    /// None for what has no entity, such as a template parameter.
    EntityId id(const clang::Decl* declaration);
    std::vector<EntityId> ids(const Mentions& mentions);
    [[nodiscard]] const clang::Decl& declaration(EntityId id) const { return *declarations_[id]; }

    /// The units that read the place.
    [[nodiscard]] SourceSet readers(clang::SourceLocation location) const;
    /// False for text that none of the units reads, and for what a source with errors instantiated.
    [[nodiscard]] bool trusts(const clang::Decl* declaration) const;
    /// Whether it belongs to the facts although nothing in them refers to it.
    bool lists(const clang::Decl& declaration);

    /// Spells the type so that it means the same in any scope. Empty where only an instantiation knows it.
    const std::string& spell(clang::QualType type);

    clang::ASTContext& context;
    Text& text;
    const Tokens& tokens;
    Markers& markers;
    Facts& facts;
    Depth depth;
    Reach reach;
    clang::ASTNameGenerator symbols;

private:
    void identify(Entity& entity, const clang::Decl& declaration);
    std::uint64_t hashPlace(std::uint64_t seed, Place place);
    [[nodiscard]] const clang::Decl* firstTrusted(const clang::Decl& declaration) const;
    SourceSet seenBy(const clang::Decl& declaration);

    const Batch* batch_; ///< Null for a source that is parsed alone.
    llvm::DenseMap<const clang::Decl*, SourceSet> seenBy_;

    llvm::DenseMap<const clang::Decl*, EntityId> ids_;
    std::vector<const clang::Decl*> declarations_;
    llvm::DenseSet<std::pair<std::uint64_t, SourceSet>> keys_;
    std::vector<std::uint64_t> pathHashes_;
    std::unordered_map<void*, std::string> spellings_;
};

/// Fills `catalogue.facts.entities` with all that the project's files declare, and all that this refers to.
void describeProject(Catalogue& catalogue);

} // namespace solstrip
