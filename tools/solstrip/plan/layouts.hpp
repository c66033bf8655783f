#pragma once

#include "plan/rewriter.hpp"

namespace solstrip {

/// Refuses to pass a class whose layout stripping changes to a function that no scanned source defines: whatever
/// defines it was built with the class whole.
void checkLayouts(Codebase& code, const std::vector<Outcome>& outcomes);

} // namespace solstrip
