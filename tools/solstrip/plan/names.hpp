#pragma once

#include "plan/plan.hpp"

namespace solstrip {

enum class Spelling : std::uint8_t {
    source, ///< Without inline namespaces, and with a class's template arguments.
    symbol, ///< The other way round.
};

/// With its scopes, less those that have no name.
std::string qualifiedName(const Facts& facts, EntityId id, Spelling spelling = Spelling::source);

/// A spelled type without the `::` before its names.
std::string unrooted(std::string type);

/// The qualified name in quotes, or a description of something that has none.
std::string display(const Facts& facts, EntityId id);

std::string_view kindName(Kind kind);

/// One link of the chain of reasons for which an entity is stripped or kept.
Note reason(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

/// The whole chain: back to the marker, or to what the program cannot do without.
std::vector<Note> reasons(const Facts& facts, const std::vector<Fate>& fates, EntityId id);

} // namespace solstrip
