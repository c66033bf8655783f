#pragma once

#include <clang/AST/Type.h>
#include <clang/Basic/SourceLocation.h>

#include <string>
#include <vector>

namespace clang {
class Expr;
class NamedDecl;
class NestedNameSpecifierLoc;
class TemplateArgument;
class TemplateArgumentLoc;
class TypeSourceInfo;
} // namespace clang

namespace solstrip {

/// Collects the declarations that types, qualifiers and unevaluated expressions name.
struct Mentions {
    struct Named {
        const clang::NamedDecl* declaration;
        clang::SourceLocation location;
    };
    struct Unresolved {
        std::string name;
        clang::SourceLocation location;
        bool member = true;
    };

    std::vector<Named> named;
    std::vector<Unresolved> unresolved; ///< Names that only an instantiation gives a meaning.

    /// Array bounds, template arguments and `noexcept` conditions. They are code, in which a declared value can stand.
    std::vector<const clang::Expr*> constants;

    /// Looks through aliases, and so finds what `auto` or a template parameter stands for.
    Mentions& add(clang::QualType type, clang::SourceLocation location = {});
    Mentions& add(const clang::TypeSourceInfo* written);
    Mentions& add(const clang::Stmt* unevaluated);
    Mentions& add(const clang::Decl* declaration);
    Mentions& add(clang::NestedNameSpecifierLoc qualifier);
    Mentions& add(const clang::TemplateArgument& argument);
    Mentions& add(const clang::TemplateArgumentLoc& argument);
};

/// The arguments of a class, function or variable that specializes a template.
llvm::ArrayRef<clang::TemplateArgument> templateArguments(const clang::Decl& declaration);

} // namespace solstrip
