#pragma once

#include "plan/values.hpp"

namespace solstrip {

/// Spreads marks to members, specializations and overrides, and strips what cannot exist without stripped code.
void stripDependents(Codebase& code, const Values& values);

/// Whether inference must leave the entity in, so that its need of stripped code is a leak.
bool mustStay(const Codebase& code, EntityId id);

} // namespace solstrip
