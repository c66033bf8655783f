#pragma once

#include "config/rules.hpp"
#include "plan/edits.hpp"
#include "project/project.hpp"
#include "scan/files.hpp"

#include <span>

namespace solstrip {

/// All that a mirror is made from. `files` and `changes` are indexed by FileId.
struct MirrorInput {
    const Project& project;
    const Rules& rules;
    std::span<const File> files;
    std::span<const Unit> units;
    std::span<const FileChange> changes;
};

/// Writes the stripped copy of the project's files, and `out/compile_commands.json` to build it.
void writeMirror(const MirrorInput& input, const fs::path& out);

/// The edits as a unified diff, with paths relative to the source root.
std::string mirrorDiff(const MirrorInput& input);

} // namespace solstrip
