#pragma once

#include <solaris/game.hpp>

#include <cstdint>
#include <optional>

namespace solaris {

/// Ticks without waiting: up to the limit, or with none, until no hook or state is left to run. SIGINT and SIGTERM end
/// it between two ticks with an Error, so that the game is cleaned up and prints no state for a run that was cut short.
void runHeadless(Game& game, std::optional<std::uint64_t> limit);

} // namespace solaris
