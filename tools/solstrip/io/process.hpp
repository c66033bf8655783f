#pragma once

#include "io/files.hpp"

#include <span>
#include <string>

namespace solstrip {

/// Runs a command, without a shell, and returns its exit status. Given a `log`, all its output goes there.
int runProcess(std::span<const std::string> command, const fs::path& log = {});

/// Quoted if need be, for a command that a message tells the user to run.
std::string shellWord(const std::string& word);

} // namespace solstrip
