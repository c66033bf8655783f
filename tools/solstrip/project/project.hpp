#pragma once

#include "io/files.hpp"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace solstrip {

/// One compilation of a C or C++ file.
struct Source {
    fs::path file;      ///< Absolute, links resolved.
    fs::path directory; ///< Where the command runs.
    std::vector<std::string> launcher;
    std::vector<std::string> arguments; ///< The whole command from the compiler on, response files expanded.
    std::vector<std::size_t> programs;  ///< Those that link it, as indices into Project::programs. Never empty.
    bool exports = false;               ///< It goes into a shared library.
    bool precompiles = false;           ///< It makes a precompiled header, not an object.

    /// Folders that its build passes with `-I`, and that are to be the system's. `arguments` has them as such.
    std::set<std::string> systemFolders = {};

    /// Whether some program has both.
    [[nodiscard]] bool linksWith(const Source& other) const;
};

/// The receiver of a program's generated registration.
struct Registry {
    std::string type;   ///< Such as `solaris::Registry`.
    std::string header; ///< Declares the type; spelled as between angle brackets.
    fs::path source;    ///< The program's own source that is to define `solstrip::registerBehaviours`.
};

/// Sources that are linked together, and so share one meaning for each name.
struct Program {
    std::string name;
    std::optional<Registry> registry;
};

struct Project {
    fs::path root; ///< Reported paths are relative to it. Like the next two: absolute, links resolved.
    fs::path build;
    std::vector<fs::path> folders; ///< Files under these are the project's; all others belong to libraries.
    std::vector<Source> sources;   ///< In an order that depends only on the input.
    std::vector<Program> programs;
    std::set<fs::path> archives; ///< The static libraries and objects that programs link, but that no source gives.
    bool linksKnown = false;     ///< False for a bare compile_commands.json, which is taken as one program.

    [[nodiscard]] bool owns(const fs::path& file) const;
    /// The text with placeholders for the root and the build folder, so that it is the same in another checkout.
    [[nodiscard]] std::string portable(std::string text) const;
    /// The inverse.
    [[nodiscard]] std::string local(std::string text) const;
    /// Keeps `folders` sorted, with none inside another.
    void addFolder(const fs::path& folder);
};

} // namespace solstrip
