#pragma once

#include "config/rules.hpp"
#include "project/project.hpp"
#include "scan/cache.hpp"
#include "scan/facts.hpp"

namespace solstrip {

/// The facts of one source. If it has errors, they hold those and the files that were read.
Scanned parse(const Project& project, const Source& source, const Profile& profile, Disk& disk);

/// That of the Clang library that is loaded.
std::string parserVersion();

} // namespace solstrip
