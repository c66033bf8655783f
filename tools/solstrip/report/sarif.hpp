#pragma once

#include "report/faults.hpp"

namespace solstrip {

/// The diagnostics and the faults as SARIF 2.1.0. `positions` gives paths relative to `root`.
std::string formatSarif(const Plan& plan, const std::vector<Fault>& faults, Positions& positions, const fs::path& root);

} // namespace solstrip
