#pragma once

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace clang {
class Decl;
class DeclContext;
class NamedDecl;
class Stmt;
} // namespace clang

namespace solstrip {

/// A place where code names a declaration that is not local to a function.
struct Reference {
    const clang::NamedDecl& used;
    clang::SourceLocation at;
    const clang::DeclContext* scope = nullptr; ///< Where the lookup began. Null for a qualified name.
    bool declares = false;                     ///< As `class Door` does, where nothing has yet.
    bool dependent = false;                    ///< An instantiation looks it up again.
};

using ReferenceVisitor = llvm::function_ref<void(const Reference&)>;

void forEachReference(const clang::Decl& code, ReferenceVisitor visit);
void forEachReference(const clang::Stmt* code, ReferenceVisitor visit);

} // namespace solstrip
