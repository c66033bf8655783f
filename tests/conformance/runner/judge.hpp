#pragma once

#include "case.hpp"

namespace conformance {

enum class Subject { solstrip, caseAlone };

enum class Result {
    passed,
    failed,
    refused, ///< The case expects `either`, and solstrip refused it with `leak` or `unsafe`.
    skipped, ///< The case is for GCC, and the compiler is Clang.
};

struct Verdict {
    Result result = Result::passed;
    std::string why{};
};

/// Checks the case itself and then, unless it is to be judged alone, what solstrip does to it.
Verdict judge(const Case& testCase, Subject subject);

} // namespace conformance
