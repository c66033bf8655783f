#pragma once

#include "population.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace solaris::detail {

/// Runs `onUpdate`. A behaviour is either in its pool's every-tick lane, or filed under the tick that it waits for.
class Scheduler {
public:
    explicit Scheduler(float secondsPerTick) : secondsPerTick_(secondsPerTick) {}

    void add(Member& member);
    void remove(const Member& member);
    void noteChange(Member& member);
    /// Files those that were added, changed or run from the waiting list. No tick may be under way.
    void applyChanges();

    void tick(const Population& population);
    /// Starts `ticks` again. Those that are still there keep their rhythm.
    void rewind();

    std::uint64_t ticks() const { return now_ - origin_; }
    bool hasWork() const { return count_ != 0; }

private:
    struct Entry {
        Handle<GameObject> owner; // says whether `member` is still there
        Member* member;
    };

    void file(const Entry& entry);
    std::vector<Entry> takeDue();

    float secondsPerTick_;
    std::uint64_t now_ = 0;
    std::uint64_t origin_ = 0;
    std::size_t count_ = 0;
    std::vector<Entry> changed_;
    std::map<std::uint64_t, std::vector<Entry>> waiting_;
};

} // namespace solaris::detail
