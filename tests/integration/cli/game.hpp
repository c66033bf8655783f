#pragma once

#include "runner/project.hpp"

/// A small project on disk, with one behaviour, two sources and some marked code.
class Game {
public:
    Game();

    /// Runs solstrip in the project's folder, on its build folder.
    support::Outcome solstrip(support::Words arguments) const;

    std::filesystem::path operator/(const std::string& name) const { return project_.root / name; }
    std::string read(const std::string& name) const { return support::readFile(*this / name); }
    void write(const std::string& name, std::string_view text) const { support::writeFile(*this / name, text); }
    /// Replaces the first `from`, which must be there.
    void edit(const std::string& name, std::string_view from, std::string_view to) const;

    /// Compiles what the folder's compile_commands.json lists, and returns the objects.
    support::Words compile(const std::string& folder) const;
    /// Links the program whole, and from a mirror, into these files.
    void buildBoth(const std::string& whole, const std::string& stripped) const;

    /// Makes `main` need the result of a marked method.
    void addLeak() const;

private:
    support::Scratch scratch_;
    conformance::Project project_;
};
