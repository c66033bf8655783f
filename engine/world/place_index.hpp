#pragma once

#include <solaris/game_object.hpp>

#include <unordered_map>
#include <vector>

namespace solaris::detail {

/// Finds objects by where they are. An object that moves says so once, and the next search files it anew, so a game
/// that never searches pays nothing.
class PlaceIndex {
public:
    /// For an object that is new, or has moved since it was filed.
    void note(GameObject& object);
    void remove(GameObject& object);

    /// At least those in the box, in no order.
    std::vector<GameObject*> near(Vec3 low, Vec3 high);

private:
    void file(GameObject& object);

    std::unordered_map<Cell, std::vector<GameObject*>, CellHash> buckets_;
    std::vector<Handle<GameObject>> unfiled_;
};

} // namespace solaris::detail
