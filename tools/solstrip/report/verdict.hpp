#pragma once

#include "verify/verify.hpp"

namespace solstrip {

std::string formatVerdict(const Verdict& verdict, const fs::path& binary);
std::string formatVerdictJson(const Verdict& verdict, const fs::path& binary);

} // namespace solstrip
