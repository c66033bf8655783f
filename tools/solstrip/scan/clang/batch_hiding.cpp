#include "scan/clang/batch_names.hpp"

#include <clang/AST/DeclContextInternals.h>
#include <clang/Sema/Scope.h>
#include <clang/Sema/Sema.h>

namespace solstrip {

using namespace clang;

namespace {

void addOpenedScopes(const Decl* first, const Segments& segments, llvm::SetVector<const DeclContext*>& scopes) {
    for (const Decl* each = first; each != nullptr; each = each->getNextDeclInContext()) {
        if (!isa<NamespaceDecl, LinkageSpecDecl>(each) || !segments.isLocal(segments.at(each->getLocation()))) continue;
        const auto* scope = cast<DeclContext>(each);
        scopes.insert(scope->getRedeclContext()->getPrimaryContext());
        addOpenedScopes(*scope->decls_begin(), segments, scopes);
    }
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
    addOpenedScopes(first, segments, scopes);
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

} // namespace solstrip
