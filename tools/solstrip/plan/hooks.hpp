#pragma once

#include "plan/helpers.hpp"

namespace solstrip {

/// Whether it is a class that would be a behaviour, were one of its bases a hook base.
bool mayBeBehaviour(const Codebase& code, EntityId id);

/// The kept behaviours with the hooks that they have, none yet found empty. Warns of near misses.
std::vector<Behaviour> findBehaviours(Codebase& code);

/// What data may name, and so is never a helper.
std::vector<Root> behaviourRoots(const Codebase& code, const std::vector<Behaviour>& behaviours);

void findEmptyHooks(const Codebase& code, const std::vector<Outcome>& outcomes, std::vector<Behaviour>& behaviours);

/// Of a plan made at Depth::hooks: whether some hook might turn out empty, were all the code read.
bool mayMissEmptyHook(const Facts& facts, const Plan& plan);

/// Whether `name` is the hook's, or differs from it in letter case, underscores or one typo.
bool resembles(std::string_view name, std::string_view hook);

} // namespace solstrip
