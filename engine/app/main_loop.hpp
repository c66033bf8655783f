#pragma once

#include <solaris/world.hpp>

#include <cstdint>
#include <optional>

namespace solaris {

/// Ticks without waiting: up to the limit, or with none, until no hook is left to run. SIGINT and SIGTERM end it
/// between two ticks with an Error, so that the game is cleaned up and prints no state for a run that was cut short.
void runHeadless(World& world, std::optional<std::uint64_t> limit);

} // namespace solaris
