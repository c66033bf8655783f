#pragma once

#include "project/project.hpp"

#include <map>

namespace solstrip {

/// What `solstrip_target()` set up for the programs that share one configuration file, and so one mirror.
struct Wiring {
    std::string step; ///< The target that writes the mirror.
    std::string profile;
    fs::path config; ///< It need not exist.
    std::vector<Program> programs;
    std::vector<std::string> copies;        ///< The targets that are stripped copies of libraries.
    std::map<fs::path, std::string> stamps; ///< The name of the stamp of each source that has its own.
};

bool isWired(const fs::path& build);

/// Empty for a build folder that is not wired.
std::vector<Wiring> readWirings(const fs::path& build);

} // namespace solstrip
