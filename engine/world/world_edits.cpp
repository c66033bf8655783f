// World: editing the stored maps, and saving them.

#include "blueprint.hpp"

#include <solaris/world.hpp>

namespace solaris {

const Map* World::map() const {
    // An edit that waits for the next build is in `next_`.
    const SharedBlueprint& shown = needsBootstrap_ ? current_ : next_;
    return shown == nullptr ? nullptr : shown->map.get();
}

void World::edit(const std::function<void(Map&)>& change) {
    if (needsBootstrap_) throw Error("cannot edit while the map or the mode is changing; do it once that is done");
    if (next_ == nullptr || next_->map->name.empty()) throw Error("there is no stored map to edit; open one first");
    Map edited = *next_->map;
    change(edited);
    if (edited == *next_->map) return;
    if (edited.name != next_->map->name) throw Error("an edit cannot rename its map; rename the file instead");
    MapLoad load = loadOf(std::move(edited));
    load.terrain_ = next_->terrain;
    load.earlier_ = next_;
    load.loadWorld();
    ++edits_;
    const auto entry = unsaved_.try_emplace(load.map_->name, Unsaved{.saved = next_->map}).first;
    entry->second.edited = load.map_;
    if (*entry->second.saved == *load.map_) unsaved_.erase(entry);
    next_ = load.blueprint_;
    if (mode_ == Mode::edit) request(next_);
}

std::vector<std::string> World::unsavedMaps() const {
    std::vector<std::string> names;
    names.reserve(unsaved_.size());
    for (const auto& [name, map] : unsaved_) names.push_back(name);
    return names;
}

std::shared_ptr<const Map> World::unsavedMap(const std::string& name) const {
    return unsaved_.at(name).edited;
}

void World::save() {
    auto* const content = dynamic_cast<EditableContent*>(settings_.content.get());
    if (content == nullptr)
        throw Error("this world has nowhere to save; give it a folder of maps in WorldSettings::content");
    std::string failures;
    for (const std::string& name : unsavedMaps()) {
        try {
            content->save(*unsavedMap(name), unsaved_.at(name).saved.get());
            unsaved_.erase(name);
        } catch (const std::exception& error) {
            failures.append(failures.empty() ? "" : "\n").append(error.what());
        }
    }
    if (!failures.empty()) throw Error(failures);
}

} // namespace solaris
