#pragma once

#include "plan/plan.hpp"

namespace solstrip {

/// A class that looks like a hook base, and is not marked as one.
struct LikelyBase {
    std::string name; ///< As a `base` entry would spell it.
    Place place;
    std::size_t classes = 0;          ///< The project's classes that override a method of it.
    std::size_t ownFiles = 0;         ///< The files of those classes, outside folders of other people's code.
    std::vector<std::string> methods; ///< Those that are overridden, the most often first.
};

/// The best few, by files and then by classes: a project spreads its behaviours over files, where a library that is
/// copied in keeps its classes in one or two.
std::vector<LikelyBase> findLikelyBases(const Project& project, const Facts& facts, const Rules& rules);

} // namespace solstrip
