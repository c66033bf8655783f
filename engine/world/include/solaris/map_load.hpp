#pragma once

#include <solaris/content.hpp>
#include <solaris/nav_grid.hpp>
#include <solaris/terrain.hpp>
#include <solstrip/annotations.hpp>

#include <memory>
#include <optional>
#include <string>

namespace solaris {

namespace detail {
struct Blueprint;
} // namespace detail

/// A map to load, ground to generate, or a map on such ground in place of its own.
struct WorldSource {
    std::string map{};
    std::optional<Terrain> terrain{};
};

/// The slow part of opening a map, which touches no World and so may run on any thread. `World::prepare` makes one.
class MapLoad {
public:
    /// Reads and checks the map, and lays its blocks.
    void loadWorld(const Progress& progress = ignoreProgress);
    /// Call it after `loadWorld`. Without it, the first path that is asked for takes the time.
    void buildNavGrid(const Progress& progress = ignoreProgress);

private:
    friend class World;

    std::shared_ptr<const Content> content_;
    std::string name_;                        // empty unless the map is to be read from `content_`
    SOL_EDITOR_ONLY std::uint64_t edits_ = 0; // how many the world had made
    std::shared_ptr<const Map> map_;          // null until it is read
    std::optional<Terrain> terrain_;
    SOL_EDITOR_ONLY std::shared_ptr<const detail::Blueprint> earlier_; // its blocks may not need laying again
    std::shared_ptr<detail::Blueprint> blueprint_;
};

} // namespace solaris
