#pragma once

#include "database.hpp"

#include <set>

namespace conformance {

/// As `support::run`, but ends a program that hangs, so that one case cannot stall a batch.
support::Outcome runBriefly(support::Words command, const fs::path& folder);

struct Program {
    support::Words lines;            ///< What it prints.
    std::set<std::string> goneWords; ///< Each word in the binary that holds GONE.
};

/// Compiles each entry of the compile_commands.json in `folder`, links all into `binary`, and runs that.
Program buildAndRun(const fs::path& folder, const fs::path& binary);

} // namespace conformance
