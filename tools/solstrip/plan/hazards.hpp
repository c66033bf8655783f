#pragma once

#include "plan/cuts.hpp"
#include "plan/effects.hpp"

namespace solstrip {

/// Refuses dependent code that cannot go, and stripped members whose absence changes their class.
void checkDeclarations(Codebase& code, Effects& effects);

/// Refuses kept text that may mean stripped code without the scan having seen it do so.
void checkNames(Codebase& code, const Cuts& cuts);

} // namespace solstrip
