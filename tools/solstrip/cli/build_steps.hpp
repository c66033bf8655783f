#pragma once

#include "config/rules.hpp"
#include "project/project.hpp"
#include "project/wiring.hpp"

namespace solstrip {

/// The strip step of a build wired by `solstrip_target()`. Scans and plans, prints errors and warnings as a compiler
/// would, and unless there were errors fills `folder`. Returns the exit status.
int stripForBuild(const Project& project, const Rules& rules, const Wiring& wiring, const fs::path& folder);

/// Runs a link command of such a build, then verifies its output against what the step in `folder` stripped. An output
/// that fails is removed. Returns the exit status.
int linkAndVerify(const fs::path& folder, const std::vector<std::string>& command, const fs::path& output);

} // namespace solstrip
