#pragma once

#include <solaris/detail/design.hpp>
#include <solaris/map_load.hpp>

namespace solaris::detail {

/// All that building a map starts from. Once it is in a world, it does not change.
struct Blueprint {
    std::shared_ptr<const Map> map;
    std::shared_ptr<const Prefabs> prefabs;
    std::optional<Terrain> terrain; ///< asked for in place of the map's own
    Design design;
    Blocks blocks;
    NavGrid grid;
};

} // namespace solaris::detail
