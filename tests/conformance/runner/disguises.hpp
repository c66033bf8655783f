#pragma once

#include "project.hpp"

namespace conformance {

/// Applies one of the disguises that README.md lists, before the project is written.
void disguise(Project& project, const std::string& name);

} // namespace conformance
