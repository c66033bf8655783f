#pragma once

#include "project/project.hpp"
#include "scan/facts.hpp"

namespace solstrip {

/// Orders files by path and entities by place, so that nothing shows of how the sources were batched.
void putInOrder(Facts& facts, const Project& project);

} // namespace solstrip
