#pragma once

#include "emit/mirror.hpp"
#include "project/wiring.hpp"

namespace solstrip {

/// Writes all that the strip step of a wired build leaves in its folder:
///
/// - `mirror/`
/// - `stamps/`. Ninja decides what to compile before the step runs, and reconsiders only for files that the step
///   declares. A stamp is such a file, and changes when the copies that its sources read do.
/// - `done` and `done.d`, the step's output and depfile.
void writeStripStep(const MirrorInput& input, const Wiring& wiring, const fs::path& folder);

} // namespace solstrip
