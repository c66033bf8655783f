#pragma once

#include "plan/values.hpp"

namespace solstrip {

/// Whether the statement holds a label that code outside it can jump to.
bool isJumpedInto(const Node& statement);

/// Whether, once stripped, the statement may return or jump to somewhere outside itself.
bool jumpsOut(const Values& values, const Node& statement);

/// Whether control may reach the statement's end: once stripped, or with no `values`, as written. In doubt, it may.
bool completes(const Values* values, const Node& statement);

} // namespace solstrip
