#pragma once

#include "scan/disk.hpp"
#include "scan/facts.hpp"

namespace solstrip {

/// Bytes that only this build of solstrip can decode, and that hold no path of this checkout. The text of files is
/// left out.
std::string encode(const Inputs& inputs, const Project& project);
std::string encode(const Facts& facts, const Project& project);

Inputs decodeInputs(std::string bytes, const Project& project);
Facts decodeFacts(std::string bytes, const Project& project);

} // namespace solstrip
