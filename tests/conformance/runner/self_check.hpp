#pragma once

#include "project.hpp"

namespace conformance {

/// Without solstrip: fails unless the case is a valid program and its expectation is one that can fail.
/// Returns the lines that the stripped program must print.
Words checkCaseItself(const Case& testCase, const Project& project);

bool compilerIsClang();

} // namespace conformance
