#pragma once

#include "config/rules.hpp"
#include "emit/manifest.hpp"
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

/// A mirror in memory.
struct Mirror {
    Manifest manifest;
    std::map<fs::path, std::string> files; ///< Those of the project and the empty sources, by path in the mirror.
    std::set<fs::path> folders;            ///< Those that commands search, which may have no file.
};

Mirror makeMirror(const MirrorInput& input, const fs::path& out);

/// Writes the stripped copy of the project's files, and `out/compile_commands.json` to build it.
void writeMirror(const MirrorInput& input, const fs::path& out);

/// The same, of a mirror that is made already.
void writeMirror(Mirror mirror, const Project& project);

/// The edits as a unified diff, with paths relative to the source root.
std::string mirrorDiff(const MirrorInput& input);

} // namespace solstrip
