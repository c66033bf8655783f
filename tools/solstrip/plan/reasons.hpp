#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// One link of the chain of reasons for which an entity is stripped or kept.
Note reason(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

/// The whole chain: back to the marker, or to what the program cannot do without.
std::vector<Note> reasons(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

} // namespace solstrip
