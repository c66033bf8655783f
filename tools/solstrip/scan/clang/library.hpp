#pragma once

#include "scan/entity.hpp"

#include <clang/AST/Type.h>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace solstrip {

/// What a library's function does to memory by itself, the project's code that it calls aside. Only what is known
/// to touch no more than its arguments is given anything less than `unknownMemory`.
Footprint libraryFootprint(const clang::FunctionDecl& function);

/// Whether a value of the type leads to objects that it does not own: a pointer, an iterator, a view.
bool isHandle(clang::QualType type);

/// Whether the function returns its one argument: `std::move` and the like.
bool passesThrough(const clang::FunctionDecl& function);

} // namespace solstrip
