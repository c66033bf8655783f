#pragma once

#include "support/command.hpp"
#include "support/scratch.hpp"

#include <set>

/// A user's CMake project in a scratch folder, which finds an installed package and runs the solstrip under test.
class WiredProject {
public:
    /// `commands` follow the lines of CMakeLists.txt that load solstrip. The folder's name has a space.
    explicit WiredProject(const std::string& commands, std::string generator = "Ninja");

    [[nodiscard]] support::fs::path source() const { return scratch_ / "my game"; }
    [[nodiscard]] support::fs::path binary() const { return scratch_ / "build"; }

    void write(const std::string& name, std::string_view text) const;
    void replace(const std::string& name, std::string_view before, std::string_view after) const;

    [[nodiscard]] support::Outcome tryConfigure(const support::Words& options) const;
    void configure(const std::string& profile = "production", support::Words options = {}) const;

    [[nodiscard]] support::Outcome tryBuild(const support::Words& options = {}) const;
    /// Returns what the build did: "strip", and the file name of each source that it compiled.
    std::set<std::string> build(const support::Words& options = {}) const; // NOLINT(modernize-use-nodiscard)

    /// Runs a program of the build folder, and returns what it prints.
    [[nodiscard]] std::string run(const std::string& program) const;

private:
    support::Scratch scratch_;
    std::string generator_;
};
