#pragma once

#include "stage.hpp"

#include <solaris/blocks.hpp>
#include <solaris/map.hpp>

#include <string>
#include <vector>

namespace solaris::detail {

/// Lays the map's blocks, creates its objects and sets their properties, but starts nothing. Returns the warnings.
std::vector<std::string> buildMap(const Map& map, Stage& stage, Blocks& blocks);

} // namespace solaris::detail
