#pragma once

#include "plan/rewriter.hpp"

namespace solstrip {

struct Root {
    EntityId entity = none;
    Because because = Because::keep;
    Place place;
};

/// Strips what only stripped code uses, and records for all else why it is kept. `outcomes` are by EntityId, and
/// `roots` adds to what is never a helper.
void stripHelpers(Codebase& code, const Project& project, Effects& effects, const std::vector<Outcome>& outcomes,
                  const std::vector<Root>& roots);

/// For each template, whether kept code has an instantiation of it.
std::vector<bool> findInstantiated(const Codebase& code, const std::function<bool(EntityId)>& isKept);

} // namespace solstrip
