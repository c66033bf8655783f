#pragma once

#include "config/rules.hpp"
#include "scan/part.hpp"

namespace solstrip {

/// Sources for one parse, as indices into the project's.
using Sources = std::vector<std::size_t>;

/// Groups the C++ sources that have one command, the largest groups first. It depends on the project alone, so that
/// every machine makes the same cache entries.
std::vector<Sources> makeBatches(const Project& project, const Profile& profile);

/// The parses that take what a batch deferred. Where a second try gained little, each source gets one of its own.
std::vector<Sources> batchAgain(const Sources& batch, const std::vector<Deferral>& deferred, unsigned round);

} // namespace solstrip
