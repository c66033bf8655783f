#pragma once

#include "project/archives.hpp"
#include "project/project.hpp"

#include <map>

namespace solstrip {

struct CMakeTarget {
    enum class Kind { executable, sharedLibrary, staticLibrary, objectLibrary, utility };

    Kind kind = Kind::utility;
    fs::path folder;                       ///< Of the CMakeLists.txt that defines it.
    std::vector<Source> sources;           ///< Without their programs.
    std::vector<fs::path> listed;          ///< Everything among its sources, headers too.
    std::vector<std::string> dependencies; ///< The targets that are built first, linked or not.
    std::string fileName;
    std::string linkLine; ///< Empty for what is not linked.
    fs::path directory;   ///< Where its commands run.
};

/// One configuration of a CMake build. Paths are absolute, links resolved.
struct CodeModel {
    fs::path root;
    std::vector<fs::path> folders; ///< Each source and build folder that CMake entered.
    std::map<std::string, CMakeTarget> targets;
    ImplicitLinks implicitLinks;
};

/// Runs CMake on the build folder when it holds no reply for solstrip. An empty `configuration` is the first.
CodeModel readCodeModel(const fs::path& build, const std::string& configuration);

} // namespace solstrip
