#include "project/load.hpp"

#include "io/error.hpp"
#include "project/arguments.hpp"
#include "project/build_folder.hpp"
#include "project/database.hpp"
#include "project/targets.hpp"

#include <llvm/ADT/STLExtras.h>

#include <tuple>

namespace solstrip {
namespace {

Project readProject(const ProjectRequest& request) {
    const fs::path& build = request.build;
    if (isCMakeBuild(build))
        return selectTargets(readCodeModel(build, request.configuration), readWirings(build), request);
    if (isMirror(build)) throw Error("{} is a mirror; give -p the project's own build folder", build.string());
    if (!fs::exists(build / databaseName)) {
        throw Error("{} has no CMakeCache.txt and no {}; give -p a configured build folder", build.string(),
                    databaseName);
    }
    if (!request.targets.empty()) {
        throw Error("--target needs a CMake build folder, and {} has only a {}", build.string(), databaseName);
    }
    return readDatabase(build, request.folder);
}

/// Sorts the sources, and makes one of those that differ only in what they write.
std::vector<Source> mergeEqual(const std::vector<Source>& sources) {
    std::map<std::tuple<fs::path, fs::path, std::vector<std::string>>, Source> distinct;
    for (const Source& source : sources) {
        std::vector<Argument> arguments = parseArguments(source.arguments);
        std::erase_if(arguments, [](const Argument& argument) { return argument.namesOutput(); });
        Source& merged =
            distinct.try_emplace({source.file, source.directory, wordsOf(arguments)}, source).first->second;
        if (!llvm::is_contained(merged.programs, source.programs.front()))
            merged.programs.push_back(source.programs.front());
        merged.exports = merged.exports || source.exports;
        merged.precompiles = precompiles(arguments);
    }
    std::vector<Source> result;
    llvm::append_range(result, llvm::make_second_range(distinct));
    return result;
}

} // namespace

Project loadProject(const ProjectRequest& request) {
    ProjectRequest resolved = request;
    resolved.folder = resolve(request.folder);
    if (!fs::is_directory(resolved.folder)) throw Error("{} is not a folder", request.folder.string());
    resolved.build = request.build.empty() ? findBuildFolder(resolved.folder) : resolve(request.build);

    Project project = readProject(resolved);
    if (project.sources.empty()) throw Error("{} compiles no C or C++ source", project.build.string());
    project.sources = mergeEqual(project.sources);
    project.addFolder(project.root);
    project.addFolder(project.build);
    for (const Source& source : project.sources) project.addFolder(source.file.parent_path());
    return project;
}

} // namespace solstrip
