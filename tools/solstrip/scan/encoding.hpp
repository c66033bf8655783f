#pragma once

#include "scan/part.hpp"

namespace solstrip {

/// Bytes that only this build of solstrip can decode, and that hold no path of this checkout. The head is all but the
/// facts. The text of files is left out.
std::string encodeHead(const Part& part, const Project& project);
std::string encodeFacts(const Part& part, const Project& project);

void decodeHead(std::string bytes, const Project& project, Part& part);
void decodeFacts(std::string bytes, const Project& project, Part& part);

} // namespace solstrip
