#pragma once

#include "scan/clang/segments.hpp"

#include <llvm/ADT/MapVector.h>

#include <span>

namespace clang {
class Decl;
class Sema;
} // namespace clang

namespace solstrip {

/// Each function, class and variable that a batch has instantiated, with the source that it was at.
using Instantiations = llvm::MapVector<const clang::Decl*, std::uint32_t>;

/// For each source, why a name in it might mean something else if it were parsed alone; empty if none would.
std::vector<std::string> nameObjections(clang::Sema& sema, const Segments& segments,
                                        const Instantiations& instantiations, std::span<const Source* const> sources);

} // namespace solstrip
