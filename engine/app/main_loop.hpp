#pragma once

#include <solaris/world.hpp>

#include <cstdint>
#include <optional>

namespace solaris {

/// Ticks without waiting, until the limit, or until no hook is left to run. SIGINT and SIGTERM end it between two
/// ticks with an Error, so that the game is cleaned up and no state is printed for a run that was cut short.
void runHeadless(World& world, std::optional<std::uint64_t> limit);

} // namespace solaris
