#pragma once

#include "verify/verify.hpp"

namespace solstrip {

/// Without its place.
std::string formatFinding(const Finding& finding, const fs::path& binary);
std::string formatVerdict(const Verdict& verdict, const fs::path& binary, bool colour);
std::string formatVerdictJson(const Verdict& verdict, const fs::path& binary);

} // namespace solstrip
