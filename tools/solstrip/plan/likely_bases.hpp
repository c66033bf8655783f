#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// A class that looks like a hook base, and is not marked as one.
struct LikelyBase {
    std::string name; ///< As a `base` entry would spell it.
    Place place;
    std::size_t classes = 0;          ///< The project's classes that override a method of it.
    std::vector<std::string> methods; ///< Those that are overridden, the most often first.
};

/// The few that the most classes override, best first.
std::vector<LikelyBase> findLikelyBases(const Facts& facts, const Rules& rules);

} // namespace solstrip
