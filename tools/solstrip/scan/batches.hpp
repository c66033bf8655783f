#pragma once

#include "config/rules.hpp"
#include "scan/part.hpp"

namespace solstrip {

/// Sources for one parse, as indices into the project's.
using Sources = std::vector<std::size_t>;

/// Groups the C++ sources that have one command, the largest groups first. It depends on the project alone, so that
/// every machine makes the same cache entries.
std::vector<Sources> makeBatches(const Project& project, const Profile& profile);

/// Whether the batch cost more than parses of the sources that it accepted would have.
bool wasWasteful(const Sources& batch, const std::vector<Deferral>& deferred);

/// The parses that take what a batch deferred. After two wasteful ones in a row, each source gets one of its own: one
/// alone may only show that its first source was the odd one.
std::vector<Sources> batchAgain(const Sources& batch, const std::vector<Deferral>& deferred, bool followsWaste);

} // namespace solstrip
