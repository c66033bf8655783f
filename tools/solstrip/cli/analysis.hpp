#pragma once

#include "config/rules.hpp"
#include "emit/mirror.hpp"
#include "project/project.hpp"

#include <functional>

namespace solstrip {

/// The strip step of a build wired by `solstrip_target()`. Scans and plans, prints errors and warnings as a compiler
/// would, adds the registration, and calls `write` unless there were errors. Returns the exit status.
int stripForBuild(const Project& project, const Rules& rules, const std::function<void(const MirrorInput&)>& write);

} // namespace solstrip
