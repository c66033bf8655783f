#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// The behaviours of one program as JSON, for tools that check data against them. It lists those of `whole`, a plan
/// that strips nothing, and says what `built` keeps.
std::string describeBehaviours(const Project& project, std::size_t program, const Facts& facts, const Profile& profile,
                               const Plan& whole, const Plan& built);

} // namespace solstrip
