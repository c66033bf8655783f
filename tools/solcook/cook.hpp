#pragma once

#include "classes.hpp"

#include <solaris/map_text.hpp>

#include <string>
#include <vector>

namespace solcook {

struct Cooked {
    solaris::Pack pack;
    std::vector<std::string> errors; ///< With any, the pack is not whole.
};

/// Checks every map and prefab against the classes, applies the prefabs, and leaves out what does not ship.
Cooked cook(const solaris::MapFolder& folder, const Classes& classes);

} // namespace solcook
