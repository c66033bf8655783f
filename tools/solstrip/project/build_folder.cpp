#include "project/build_folder.hpp"

#include "io/digest.hpp"
#include "io/error.hpp"
#include "io/locations.hpp"
#include "io/process.hpp"
#include "project/configure.hpp"
#include "project/database.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Regex.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace solstrip {
namespace {

std::vector<fs::path> subfolders(const fs::path& folder) {
    std::vector<fs::path> found;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.is_directory(unreadable)) found.push_back(entry.path());
    }
    std::ranges::sort(found);
    return found;
}

/// Where people and their presets put build folders, nearest first.
std::vector<fs::path> usualPlaces(const fs::path& root) {
    std::vector<fs::path> places = {root, root / "build"};
    for (const char* parent : {"build", ".", "out", "out/build"}) {
        std::ranges::copy(subfolders(root / parent), std::back_inserter(places));
    }
    return places;
}

fs::path sourceOf(const fs::path& build) {
    const std::string cache = readFile(build / "CMakeCache.txt");
    const auto home = llvm::StringRef(cache).split("\nCMAKE_HOME_DIRECTORY:INTERNAL=").second.split('\n').first;
    return resolve(home.rtrim().str());
}

/// Whether CMake finished configuring `root` there.
bool isBuildOf(const fs::path& build, const fs::path& root) {
    std::error_code unreadable;
    if (!fs::exists(build / "cmake_install.cmake", unreadable) || !isCMakeBuild(build)) return false;
    return sourceOf(build) == root;
}

/// Looks in the folder, then in those above it, of which it may be a subdirectory.
std::optional<fs::path> findCMakeBuild(const fs::path& folder) {
    for (fs::path root = folder; root.has_relative_path(); root = root.parent_path()) {
        if (!fs::exists(root / "CMakeLists.txt")) continue;
        for (const fs::path& place : usualPlaces(root)) {
            if (isBuildOf(place, root)) return place;
        }
    }
    return std::nullopt;
}

/// A subdirectory cannot be configured without the project that it is part of.
fs::path projectOf(const fs::path& folder) {
    const llvm::Regex declaration("^[^#]*project[ \t]*\\(", llvm::Regex::IgnoreCase | llvm::Regex::Newline);
    for (fs::path root = folder; root.has_relative_path(); root = root.parent_path()) {
        if (fs::exists(root / "CMakeLists.txt") && declaration.match(readFile(root / "CMakeLists.txt"))) return root;
    }
    return folder;
}

/// One for each project and compiler. Those of projects that are gone are removed.
fs::path asideFolder(const fs::path& root) {
    llvm::SmallString<0> cache;
    if (!llvm::sys::path::cache_directory(cache))
        throw Error("there is no home folder to configure {} in; set XDG_CACHE_HOME, or name a build folder with -p",
                    root.string());
    const fs::path builds = fs::path(cache.c_str()) / "solstrip/builds";
    const FolderLock lock(builds);
    for (const fs::path& build : subfolders(builds)) {
        std::error_code ignored;
        if (isCMakeBuild(build) && !fs::exists(sourceOf(build), ignored) && !ignored) fs::remove_all(build, ignored);
    }
    const std::string compiler = llvm::sys::Process::GetEnv("CXX").value_or("");
    return resolve(builds / fmt::format("{}-{}", root.filename().string(), digest(root.string() + compiler)));
}

std::string configureItYourself(const fs::path& root) {
    return fmt::format("Install what is missing, or configure with other options. Then run solstrip again, which finds "
                       "that build:\n"
                       "    cmake -S {0} -B {1} -LH               # lists the options\n"
                       "    cmake -S {0} -B {1} -DOPTION=VALUE",
                       shellWord(fs::proximate(root)), shellWord(fs::proximate(root / "build")));
}

/// No build ever runs there to notice a changed CMakeLists.txt, so CMake runs each time.
fs::path configureAside(const fs::path& root) {
    const fs::path build = asideFolder(root);
    const FolderLock lock(build);
    // What a failed run remembers, such as a compiler that was missing, may no longer hold.
    if (!isBuildOf(build, root)) fs::remove(build / "CMakeCache.txt");
    // A wired project needs a profile and solstrip's package. Its sources are the same under any profile.
    configure(build,
              {"-S", root, "-DSOLSTRIP_PROFILE=production", "--no-warn-unused-cli",
               "-DCMAKE_PREFIX_PATH=" + ownProgram().parent_path().parent_path().string()},
              configureItYourself(root));
    return build;
}

} // namespace

bool isCMakeBuild(const fs::path& folder) {
    return fs::exists(folder / "CMakeCache.txt");
}

fs::path findBuildFolder(const fs::path& folder) {
    if (isCMakeBuild(folder)) return folder;
    const bool usesCMake = fs::exists(folder / "CMakeLists.txt");
    if (const auto build = usesCMake ? findCMakeBuild(folder) : std::nullopt) return resolve(*build);
    for (const fs::path& place : usualPlaces(folder)) {
        std::error_code unreadable;
        if (fs::exists(place / databaseName, unreadable) && !isMirror(place) && !isCMakeBuild(place))
            return resolve(place);
    }
    if (!usesCMake) {
        if (const auto build = findCMakeBuild(folder)) return resolve(*build);
        throw Error("{} has no CMakeLists.txt and no {}; name the project's folder, or its build folder with -p",
                    folder.string(), databaseName);
    }
    return configureAside(projectOf(folder));
}

} // namespace solstrip
