#pragma once

#include "project/project.hpp"

namespace solstrip {

struct ProjectRequest {
    fs::path folder;                  ///< DIR on the command line.
    fs::path build;                   ///< Empty: find a build folder, or configure one.
    std::vector<std::string> targets; ///< Empty: those defined under `folder`. Each comes with what it links.
    std::string configuration = {};   ///< Of a multi-config build. Empty: its first.
};

Project loadProject(const ProjectRequest& request);

} // namespace solstrip
