#include "project/build_folder.hpp"

#include "io/error.hpp"
#include "project/database.hpp"
#include "project/file_api.hpp"

#include <llvm/ADT/StringRef.h>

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

/// Whether CMake finished configuring `root` there.
bool isBuildOf(const fs::path& build, const fs::path& root) {
    std::error_code unreadable;
    if (!fs::exists(build / "cmake_install.cmake", unreadable) || !isCMakeBuild(build)) return false;
    const std::string cache = readFile(build / "CMakeCache.txt");
    const auto home = llvm::StringRef(cache).split("\nCMAKE_HOME_DIRECTORY:INTERNAL=").second.split('\n').first;
    return resolve(home.rtrim().str()) == root;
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
    const fs::path aside = folder / "build/solstrip";
    configure(aside, folder);
    return resolve(aside);
}

} // namespace solstrip
