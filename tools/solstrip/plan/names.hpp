#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// With its scopes, less those that have no name. An instantiated class shows its arguments.
std::string qualifiedName(const Facts& facts, EntityId id);

/// The qualified name in quotes, or a description of something that has none.
std::string display(const Facts& facts, EntityId id);

std::string_view kindName(Kind kind);

/// One link of the chain of reasons for which an entity is stripped or kept.
Note reason(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

/// The whole chain: back to the marker, or to what the program cannot do without.
std::vector<Note> reasons(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

} // namespace solstrip
