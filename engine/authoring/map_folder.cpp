#include <solaris/error.hpp>
#include <solaris/files.hpp>
#include <solaris/map_text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefabFolder = "prefabs";

std::vector<std::string> namesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
        // Text editors keep their own files under names with a dot in front.
        const bool isHidden = entry.path().filename().native().starts_with('.');
        if (entry.path().extension() == ".toml" && !isHidden && !entry.is_directory(missing))
            names.push_back(entry.path().lexically_relative(folder).replace_extension().generic_string());
    }
    std::ranges::sort(names);
    return names;
}

fs::path fileIn(const fs::path& folder, std::string_view name) {
    return folder / fmt::format("{}.toml", name);
}

} // namespace

std::vector<std::string> MapFolder::mapNames() const {
    std::vector<std::string> names = namesIn(folder_);
    std::erase_if(names, [](const std::string& name) { return name.starts_with(fmt::format("{}/", prefabFolder)); });
    return names;
}

std::shared_ptr<const Map> MapFolder::map(std::string_view name) const {
    const std::vector<std::string> names = mapNames();
    if (std::ranges::find(names, name) == names.end()) {
        throw Error(
            fmt::format("there is no map '{}' in {}; the maps there are: {}", name, folder_.string(), listOf(names)));
    }
    const fs::path file = fileIn(folder_, name);
    std::string text = readFile(file);
    if (const std::scoped_lock lock(mutex_); latest_ != nullptr && latest_->name == name && latestText_ == text)
        return latest_;
    Map map = parseMap(text, file);
    map.name = name;
    const std::scoped_lock lock(mutex_);
    latestText_ = std::move(text);
    return latest_ = std::make_shared<const Map>(std::move(map));
}

std::shared_ptr<const Prefabs> MapFolder::prefabs() const {
    Prefabs prefabs;
    for (const std::string& name : namesIn(folder_ / prefabFolder)) {
        const fs::path file = fileIn(folder_ / prefabFolder, name);
        prefabs.emplace(name, parsePrefab(readFile(file), file));
    }
    return std::make_shared<const Prefabs>(std::move(prefabs));
}

void MapFolder::create(const Map& map) {
    const fs::path name = map.name;
    const auto isOdd = [](const fs::path& part) { return part.empty() || part.native().starts_with('.'); };
    if (name.empty() || name.lexically_normal().native() != map.name || std::ranges::any_of(name, isOdd)) {
        throw Error(fmt::format("a map cannot be named '{}'; write a name such as cave or caves/deep", map.name));
    }
    if (exists(fileIn(folder_, map.name)))
        throw Error(fmt::format("there is a map '{}' already; open it, or choose another name", map.name));
    if (const auto problem = map.terrain ? problemOf(*map.terrain) : std::nullopt) throw Error(*problem);
    save(map);
}

void MapFolder::save(const Map& map, const Map* replaced) {
    const fs::path name = fs::path(map.name).lexically_normal();
    if (name.empty() || name.is_absolute() || *name.begin() == ".." ||
        (*name.begin() == prefabFolder && name.has_parent_path())) {
        throw Error(fmt::format("cannot save a map as '{}'; give it a name inside {}", map.name, folder_.string()));
    }
    const fs::path file = fileIn(folder_, map.name);
    std::error_code reportedByWriting;
    fs::create_directories(file.parent_path(), reportedByWriting);
    const std::string before = fs::exists(file) ? readFile(file) : "";
    const std::string after = formatMap(map, before);
    if (replaced != nullptr && !before.empty() && after != before &&
        formatMap(parseMap(before, file)) != formatMap(*replaced)) {
        throw Error(fmt::format("{} was changed by someone else since it was opened, and a save would undo that; "
                                "rename that file, save again, and merge the two",
                                file.string()));
    }
    writeFile(file, after);
}

} // namespace solaris
