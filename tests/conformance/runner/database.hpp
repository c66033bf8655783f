#pragma once

#include "support/command.hpp"
#include "support/scratch.hpp"

namespace conformance {

namespace fs = std::filesystem;

/// An entry of a compile_commands.json.
struct Compile {
    fs::path directory;
    fs::path file;
    support::Words arguments;

    support::Words writingTo(const fs::path& object) const;
};

/// The two ways in which the format can give a command.
enum class CommandForm { line, arguments };

std::vector<Compile> readDatabase(const fs::path& folder);
void writeDatabase(const fs::path& folder, const std::vector<Compile>& compiles, CommandForm form);

} // namespace conformance
