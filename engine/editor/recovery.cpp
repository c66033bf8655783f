#include <solaris/editor/recovery.hpp>
#include <solaris/files.hpp>
#include <solaris/map_text.hpp>

namespace solaris::editor {

namespace fs = std::filesystem;

fs::path Recovery::fileOf(const std::string& map) const {
    fs::path file = folder_ / map;
    return file.replace_filename("." + file.filename().string() + ".recovery");
}

void Recovery::follow(const World& world) {
    if (writing_.valid()) {
        if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        writing_.get();
    }
    Maps now;
    for (const std::string& name : world.unsavedMaps()) now[name] = world.unsavedMap(name);
    if (now != written_)
        writing_ = std::async(std::launch::async, &Recovery::write, this, std::exchange(written_, now), now);
}

void Recovery::flush(const World& world) {
    if (writing_.valid()) writing_.wait();
    follow(world);
    if (writing_.valid()) writing_.get();
}

void Recovery::write(const Maps& before, const Maps& now) const {
    for (const auto& [name, map] : before) {
        if (!now.contains(name)) discard(name);
    }
    for (const auto& [name, map] : now) {
        if (!before.contains(name) || before.at(name) != map) writeFile(fileOf(name), formatMap(*map));
    }
}

std::vector<std::string> Recovery::left() const {
    std::vector<std::string> names = MapFolder(folder_).mapNames();
    std::erase_if(names, [&](const std::string& name) { return !exists(fileOf(name)); });
    return names;
}

Map Recovery::read(const std::string& map) const {
    return parseMap(readFile(fileOf(map)), fileOf(map));
}

void Recovery::discard(const std::string& map) const {
    fs::remove(fileOf(map));
}

} // namespace solaris::editor
