#include <solaris/error.hpp>
#include <solaris/map.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <set>
#include <sstream>
#include <system_error>

namespace solaris {
namespace {

namespace fs = std::filesystem;

std::string adviceFor(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".toml") names.insert(entry.path().stem().string());
    }
    if (names.empty()) return "that folder has no maps; build or install the game again";
    return fmt::format("the maps there are: {}", listOf({names.begin(), names.end()}));
}

} // namespace

Map loadMap(const fs::path& folder, std::string_view name) {
    const fs::path file = folder / fmt::format("{}.toml", name);
    std::error_code missing;
    if (!fs::is_regular_file(file, missing)) {
        throw Error(fmt::format("there is no map '{}' in {}; {}", name, folder.string(), adviceFor(folder)));
    }
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) throw Error(fmt::format("cannot read {}: {}", file.string(), std::generic_category().message(errno)));
    std::ostringstream text;
    text << stream.rdbuf();
    return parseMap(text.view(), file);
}

} // namespace solaris
