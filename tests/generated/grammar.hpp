#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace generated {

/// The grammar folder; README.md gives its notation. Each `.rules` file is one text for the Expander, and each list is
/// in the order of the files' names.
struct Grammar {
    explicit Grammar(const std::filesystem::path& folder);

    std::vector<std::string> core;     ///< All go into every program.
    std::vector<std::string> features; ///< Some go into every program.
    std::vector<std::string> hazards;  ///< Code that the contract lets solstrip refuse.
    std::string scene;                 ///< Follows each feature, and uses it.
    std::string finish;
};

} // namespace generated
