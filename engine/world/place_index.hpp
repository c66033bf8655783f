#pragma once

#include <solaris/game_object.hpp>
#include <solaris/sight.hpp>

#include <set>
#include <vector>

namespace solaris::detail {

/// Finds objects by where they are. An object that moves says so once, and the next search files it anew, so a game
/// that never searches pays nothing.
class PlaceIndex {
public:
    PlaceIndex() = default;
    PlaceIndex(const PlaceIndex&) = delete;
    PlaceIndex& operator=(const PlaceIndex&) = delete;

    /// Has the next search file it.
    void note(GameObject& object);
    void remove(GameObject& object);

    /// In the order of the objects' handles.
    std::vector<ObjectRef> at(Cell cell);
    std::vector<ObjectRef> within(Vec3 centre, float radius);
    std::vector<ObjectRef> inSight(const Sight& sight);

private:
    /// All that a search needs, so that it touches no object.
    struct Entry {
        Vec3 at;
        std::uint32_t order;
        ObjectRef object;
    };

    std::vector<Entry>& listFor(Cell bucket);
    void add(const Entry& entry);
    void noteMoved();
    void refresh();
    /// `slant` is how many buckets the box moves along x and z for each that y is above 0.
    template <class Accept> std::vector<ObjectRef> search(Cell first, Cell last, int slant, const Accept& accept);

    std::vector<std::vector<Entry>> lists_{1}; // a power of two; buckets that are far apart may share one
    std::size_t count_ = 0;
    std::set<int> levels_; // the y of each bucket that has held an object
    Tether* moved_ = nullptr;
    std::vector<Handle<GameObject>> unfiled_;
    std::vector<const Entry*> found_;
};

} // namespace solaris::detail
