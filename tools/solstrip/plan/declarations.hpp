#pragma once

#include "plan/cuts.hpp"

namespace solstrip {

/// Cuts the declarations of stripped entities, and mends the enumerations and classes that lose a part.
/// `instantiated` says of each template whether kept code has an instantiation of it.
void cutDeclarations(Codebase& code, const std::vector<bool>& instantiated, Cuts& cuts);

/// Removes the `#define` lines of dropped files that nothing is left to use.
void cutMacros(const Codebase& code, const Cuts& cuts, std::vector<FileChange>& changes);

} // namespace solstrip
