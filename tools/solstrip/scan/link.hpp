#pragma once

#include "scan/facts.hpp"

namespace solstrip {

/// Makes one entity of those that sources declare apart but that are the same: they have one name in one program, or
/// one declaration in common. Where programs are not known, two definitions of a name belong to two of them.
void link(Facts& facts, const std::vector<std::vector<std::size_t>>& programs, bool programsKnown);

} // namespace solstrip
