#pragma once

#include "scan/clang/text.hpp"

#include <llvm/ADT/SetVector.h>

#include <unordered_map>

namespace clang {
class Decl;
class FunctionDecl;
class NamedDecl;
} // namespace clang

namespace solstrip {

/// Finds the project's code that a library's templates use once they are given the project's types, as
/// `std::make_unique` uses a constructor.
class Reach {
public:
    using Declarations = llvm::SetVector<const clang::NamedDecl*>;
    struct Reached {
        Declarations uses;
        Declarations calls; ///< Those of `uses` that run during the call.
    };

    explicit Reach(Text& text) : text_(text) {}

    /// Whether any declaration of it, or of its pattern, is in the project's files.
    bool owned(const clang::Decl& declaration);
    Reached from(const clang::FunctionDecl& function);

private:
    bool involvesProject(const clang::Decl& declaration);
    const Reached& direct(const clang::FunctionDecl& function);
    Declarations closure(const clang::FunctionDecl& function, Declarations Reached::* edges);

    Text& text_;
    llvm::DenseMap<const clang::Decl*, bool> owned_;
    llvm::DenseMap<const clang::Decl*, bool> involves_;
    std::unordered_map<const clang::FunctionDecl*, Reached> direct_;
};

} // namespace solstrip
