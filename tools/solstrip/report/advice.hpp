#pragma once

#include "plan/likely_bases.hpp"
#include "report/positions.hpp"

namespace solstrip {

/// Empty where there are none.
std::string formatLikelyBases(const std::vector<LikelyBase>& bases, Positions& positions);

/// How far a project has come in taking up solstrip.
struct Progress {
    fs::path folder; ///< DIR, as it was given.
    bool configured = false;
    bool suggested = false; ///< There are likely hook bases.
    bool strips = false;
    bool wired = false;
};

std::string formatNextSteps(const Progress& progress);

/// A first solstrip.toml. All of it is comments, so it changes nothing until it is edited.
std::string starterConfig(const std::vector<LikelyBase>& bases);

} // namespace solstrip
