#pragma once

#include <CLI/App.hpp>

namespace solstrip {

/// Adds the hidden subcommands that a build wired by `solstrip_target()` runs. They do their work while `app` parses,
/// may throw Error, and leave their exit status in `status`.
void addBuildCommands(CLI::App& app, int& status);

} // namespace solstrip
