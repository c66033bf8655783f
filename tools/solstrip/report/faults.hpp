#pragma once

#include "emit/lock.hpp"
#include "report/positions.hpp"

namespace solstrip {

/// An error that `check` or `verify` finds in code that has none of its own.
struct Fault {
    std::string_view code;
    Position position;
    std::string message;
};

inline constexpr std::string_view lockCode = "lock";
inline constexpr std::string_view traceCode = "trace";

/// One for each hook that differs, at its override; failing that at its class, or at its line of `lockFile`.
std::vector<Fault> lockFaults(const Facts& facts, const Plan& plan, Positions& positions, const Lock& locked,
                              const std::vector<LockDifference>& differences, const std::string& lockFile);

} // namespace solstrip
