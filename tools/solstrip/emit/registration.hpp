#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// Adds to `plan.changes` the code that tells each program's registry of its behaviours, or else to
/// `plan.diagnostics` why it cannot. `shipped` is the plan of the production profile.
void addRegistration(const Project& project, const Facts& facts, const Plan& shipped, Plan& plan);

} // namespace solstrip
