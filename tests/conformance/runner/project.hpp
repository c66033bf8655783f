#pragma once

#include "case.hpp"
#include "database.hpp"

namespace conformance {

/// A case on disk, in one of the shapes that real projects and build systems produce.
struct Project {
    fs::path scratch;
    fs::path root;
    std::vector<File> files;
    Words compiler;
    Words flags;
    std::set<std::string> shapes; ///< The disguises that change the build rather than the files or flags.

    fs::path build() const { return root / "build"; }
};

/// Writes the case's files under `scratch`, disguised as it asks, and their compile_commands.json.
Project layOut(const Case& testCase, const fs::path& scratch, const fs::path& markersFolder);

} // namespace conformance
