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

} // namespace solstrip
