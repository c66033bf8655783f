#pragma once

#include <solaris/handle.hpp>
#include <solaris/part.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace solaris::detail {

class Pool;

/// The world's books on one part. They are kept out of the part so that a tick walks over as little memory as it can.
struct Member {
    Part* part = nullptr;
    const Type* type = nullptr;
    Pool* pool = nullptr;
    std::size_t slot = 0;
    std::uint64_t lastUpdate = 0;
    std::uint64_t nextUpdate = 0; ///< 0 unless it is waiting for that tick
    bool started = false;
};

/// Where the index of places keeps an object.
struct Filing {
    Cell bucket;
    std::uint32_t index = 0;
};

struct ObjectRecord {
    World* world = nullptr;
    Population* population = nullptr;
    Place* place = nullptr;
    Tether tether;
    std::optional<Filing> filing{};
    Handle<GameObject> handle;
    std::vector<Member> members; ///< the object itself, then its behaviours; fixed for life
    std::string id;
    std::string name;
    bool isPlayer = false;
    bool isEditorOnly = false;
    bool isPersistent = false;
};

ObjectRecord& recordOf(GameObject& object);
Member& memberOf(const Part& part);

} // namespace solaris::detail
