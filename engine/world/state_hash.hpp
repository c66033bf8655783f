#pragma once

#include "population.hpp"

#include <solaris/blocks.hpp>

#include <cstdint>

namespace solaris::detail {

std::uint64_t hashObject(GameObject& object);
std::uint64_t hashState(const Blocks& blocks, const Population& population);

} // namespace solaris::detail
