#include "scan/clang/batch_hiding.hpp"

#include <clang/AST/DeclContextInternals.h>
#include <clang/Sema/Scope.h>
#include <clang/Sema/Sema.h>

namespace solstrip {

using namespace clang;

namespace {

/// Visits the project's scopes and using-directives from `first` on, each with its segment.
template <class Visit> void forEachScopeOrDirective(const Decl* first, const Segments& segments, const Visit& visit) {
    for (const Decl* each = first; each != nullptr; each = each->getNextDeclInContext()) {
        if (!isa<NamespaceDecl, LinkageSpecDecl, UsingDirectiveDecl>(each) || each->isImplicit()) continue;
        const SegmentId segment = segments.at(each->getLocation());
        if (segment == none || !segments.isOwned(segment)) continue;
        visit(*each, segment);
        if (const auto* scope = dyn_cast<DeclContext>(each))
            forEachScopeOrDirective(*scope->decls_begin(), segments, visit);
    }
}

StoredDeclsList& listOf(UsingDirectiveDecl& directive) {
    return (
        *directive.getDeclContext()->getRedeclContext()->getPrimaryContext()->buildLookup())[directive.getDeclName()];
}

/// What a header declares too stays. So does what Clang declares for all: builtins, and the way into `namespace {}`.
bool isLocalOnly(const NamedDecl& declaration, const Segments& segments) {
    const auto isLocal = [&](const Decl* each) { return segments.isLocal(segments.at(each->getLocation())); };
    return (!declaration.isImplicit() || isa<UsingShadowDecl, IndirectFieldDecl, FunctionTemplateDecl>(declaration)) &&
           llvm::all_of(declaration.redecls(), isLocal);
}

} // namespace

void hideLocalNames(Sema& sema, const Segments& segments, const Decl* first) {
    llvm::SetVector<const DeclContext*> scopes;
    scopes.insert(sema.Context.getTranslationUnitDecl()->getPrimaryContext());
    forEachScopeOrDirective(first, segments, [&](const Decl& each, SegmentId segment) {
        const auto* scope = dyn_cast<DeclContext>(&each);
        if (scope != nullptr && segments.isLocal(segment))
            scopes.insert(scope->getRedeclContext()->getPrimaryContext());
    });
    const SourceLocation earliest = sema.SourceMgr.getLocForStartOfFile(segments.latestMain());
    for (const DeclContext* scope : scopes) {
        StoredDeclsMap* table = const_cast<DeclContext*>(scope)->buildLookup();
        if (table == nullptr) continue;
        for (StoredDeclsList& named : llvm::make_second_range(*table)) {
            llvm::SmallVector<NamedDecl*> hidden;
            for (NamedDecl* each : named.getLookupResult()) {
                // Locations rise in the order of reading, macros' in a range of their own.
                if (!(each->getLocation() < earliest) && isLocalOnly(*each, segments)) hidden.push_back(each);
            }
            for (NamedDecl* each : hidden) {
                named.remove(each);
                if (!sema.TUScope->isDeclScope(each)) continue;
                sema.TUScope->RemoveDecl(each);
                sema.IdResolver.RemoveDecl(each);
            }
        }
    }
}

void HeaderDirectives::endSource(const Decl* first) {
    forEachScopeOrDirective(first, segments_, [&](const Decl& each, SegmentId segment) {
        auto* directive = dyn_cast<UsingDirectiveDecl>(const_cast<Decl*>(&each));
        if (directive == nullptr || segments_.isLocal(segment)) return;
        all_.emplace(segment, directive);
        shown_.push_back(directive);
    });
    for (UsingDirectiveDecl* directive : std::exchange(shown_, {})) listOf(*directive).remove(directive);
}

void HeaderDirectives::replay(SegmentId segment) {
    for (UsingDirectiveDecl* directive : llvm::make_second_range(llvm::make_range(all_.equal_range(segment)))) {
        listOf(*directive).prependDeclNoReplace(directive);
        shown_.push_back(directive);
    }
}

} // namespace solstrip
