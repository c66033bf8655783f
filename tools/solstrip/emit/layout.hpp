#pragma once

#include "io/files.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace solstrip {

/// A way in which the build spells a folder or a file, other than by its real path.
struct Alias {
    std::string real;    ///< Relative to the mirror's tree. A folder ends in a slash, unless it is the tree itself.
    std::string spelled; ///< A folder ends in a slash, unless it is empty.

    bool operator==(const Alias&) const = default;
};

/// Where a mirror keeps its copies, and how a compiler gets from their names back to the originals'.
///
/// Each copy starts with `#line 1 __FILE__`, so prefix maps decide its name in messages, macros and debug info. One
/// copy may be reached under several spellings. The Nth alias has N `./` in its path, which gives each its own prefix.
struct Layout {
    fs::path out;
    std::vector<fs::path> folders; ///< The project's.
    std::set<fs::path> dropped;
    std::vector<Alias> aliases;

    [[nodiscard]] bool owns(const fs::path& original) const { return isWithinAny(original, folders); }
    /// The folder that the mirror's tree stands for.
    [[nodiscard]] fs::path base() const;
    [[nodiscard]] fs::path copyOf(const fs::path& original) const;

    /// What a build compiles in place of a dropped source.
    [[nodiscard]] fs::path emptySourceFor(const fs::path& original) const;

    /// The path to give a compiler so that it reads the copy and calls it `spelled`. May add an alias.
    std::string reachFile(const fs::path& original, const std::string& spelled);
    std::string reachFolder(const fs::path& original, const std::string& spelled);

    /// To stand last in `command`, whose own prefix maps still apply to the originals' names.
    [[nodiscard]] std::vector<std::string> prefixMaps(std::span<const std::string> command) const;
    /// For a launcher that makes paths relative to the command's folder, as ccache does under its `base_dir`.
    [[nodiscard]] std::string relativePrefixMap(const fs::path& directory) const;
};

} // namespace solstrip
