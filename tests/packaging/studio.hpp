#pragma once

#include "support/command.hpp"
#include "support/scratch.hpp"

/// A user's machine: a project in `my game`, its build in `build`, and Solaris in `tools` or in a git repository.
class Studio : public support::Scratch {
public:
    [[nodiscard]] support::fs::path prefix() const { return path() / "tools"; }

    /// Installs both components of this build elsewhere, and moves them to `prefix()`.
    void installSolaris() const;
    /// Commits what a build of Solaris reads, but for the tests, and returns the CMake commands that fetch it.
    [[nodiscard]] std::string publishSolaris() const;

    /// Writes the project's CMakeLists.txt, with `commands` after its project().
    void writeProject(const std::string& commands) const;

    [[nodiscard]] support::Outcome tryConfigure(const std::string& profile, const support::Words& options = {}) const;
    void configure(const std::string& profile, const support::Words& options = {}) const;
    [[nodiscard]] support::Outcome tryBuild(const std::string& target = "all") const;
    void build(const std::string& target = "all") const;

    /// Builds a program without the engine, which `load` has to give solstrip to. Returns whether it was stripped.
    [[nodiscard]] bool strips(const std::string& load, const support::Words& options = {}) const;

    /// Packs a game, and unpacks it in `player` with its symbols in `symbols`. Then deletes all else.
    void ship(const std::string& game) const;
};
