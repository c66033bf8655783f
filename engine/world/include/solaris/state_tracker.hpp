#pragma once

#include <solaris/world.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace solaris {

/// One field of the state that has a new value. Recordings hold these.
struct StateChange {
    std::uint32_t object = 0; ///< its index; the last of all stands for the world itself
    std::uint32_t field = 0;  ///< what it is, its place, then its shipped properties; the map, then the blocks
    std::string value;        ///< empty in the first field of an object that is gone

    bool operator==(const StateChange&) const = default;
};

/// Follows what `World::stateHash` covers, field by field. It must not outlive the world.
class StateTracker {
public:
    /// What has changed since the last call, in order of object and field.
    const std::vector<StateChange>& update(const World& world);

    /// Names the first field in which the last update differs from that of a run that was the same until then.
    std::optional<std::string> differenceFrom(const std::vector<StateChange>& recorded) const;

private:
    struct Tracked {
        Handle<GameObject> handle;
        std::uint64_t hash = 0;
        std::vector<std::string> fields;
    };

    void assign(std::uint32_t object, std::vector<std::string>& fields, std::vector<std::string> next);
    std::string describe(const StateChange& recorded) const;

    std::vector<Tracked> objects_;
    std::vector<std::string> world_;
    std::vector<StateChange> changes_;
    std::vector<std::string> before_; // the earlier value of each of those
};

} // namespace solaris
