#pragma once

#include "plan/plan.hpp"

#include <map>
#include <set>

namespace solstrip {

struct LockEntry {
    std::string behaviour;
    std::vector<std::string> hooks; ///< Sorted. Overloads repeat a name.

    auto operator<=>(const LockEntry&) const = default;
};

/// The hooks that get registered.
struct Lock {
    std::string profile; ///< A built-in name, or a file relative to the lock.
    std::set<LockEntry> entries;
    std::map<LockEntry, unsigned> lines = {}; ///< Where it was read from a file.
};

/// A behaviour that one lock has and the other has not, or has otherwise.
struct LockDifference {
    std::string behaviour;
    std::optional<std::vector<std::string>> before;
    std::optional<std::vector<std::string>> after;
};

inline constexpr std::string_view lockRemedy = "if the change is meant, run 'solstrip check --update'";

std::string lockedName(const Facts& facts, const Hook& hook);
LockEntry lockEntry(const Facts& facts, const Behaviour& behaviour);
Lock makeLock(const Facts& facts, const Plan& plan, std::string profile);
std::string formatLock(const Lock& lock);
/// `file` is for messages.
Lock parseLock(std::string_view text, const fs::path& file);

std::vector<LockDifference> compare(const Lock& before, const Lock& after);
/// One line, such as `~ game::Door: onStart +onUpdate`.
std::string formatDifference(const LockDifference& difference);

} // namespace solstrip
