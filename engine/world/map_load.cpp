#include "blueprint.hpp"

#include <solaris/registry.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

bool buildsOn(const detail::Blueprint& made, const detail::Blueprint& earlier) {
    return made.terrain == earlier.terrain && made.map->terrain == earlier.map->terrain &&
           std::ranges::mismatch(made.map->blocks, earlier.map->blocks).in2 == earlier.map->blocks.end();
}

} // namespace

void MapLoad::loadWorld(const Progress& progress) {
    if (map_ == nullptr && content_ == nullptr) {
        throw Error(fmt::format(
            "cannot open the map '{}', for this world has none; give it some in WorldSettings::content", name_));
    }
    progress(0);
    auto made = std::make_shared<detail::Blueprint>();
    made->map = map_ != nullptr ? map_ : content_->map(name_);
    made->prefabs = content_ != nullptr ? content_->prefabs() : std::make_shared<const Prefabs>();
    made->design = detail::designMap(*made->map, *made->prefabs, Registry::ofGame());
    made->terrain = terrain_;
    std::span<const StoredBlocks> boxes = made->map->blocks;
    std::optional<Terrain> terrain = terrain_ ? terrain_ : made->map->terrain;
    SOL_EDITOR_BLOCK {
        if (earlier_ != nullptr && buildsOn(*made, *earlier_)) {
            made->blocks = earlier_->blocks;
            made->grid = earlier_->grid; // The blocks note only what it has yet to read.
            boxes = boxes.subspan(earlier_->map->blocks.size());
            terrain.reset();
        }
    }
    if (terrain) made->blocks = generate(*terrain, progress);
    for (const StoredBlocks& box : boxes) made->blocks.fill(box.from, box.to, box.kind);
    progress(1);
    blueprint_ = std::move(made);
}

void MapLoad::buildNavGrid(const Progress& progress) {
    if (blueprint_ == nullptr) throw Error("there are no blocks to find paths on yet; call loadWorld first");
    blueprint_->grid.follow(blueprint_->blocks, progress);
    progress(1);
}

} // namespace solaris
