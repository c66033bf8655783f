#pragma once

#include <solaris/geometry.hpp>

namespace solaris {

class GameObject;
class World;
struct Type;

namespace detail {
class Population;

struct Place {
    Vec3 at;
    bool isFiled = false; ///< The index of places has it as it is now, and must hear of a move.
};
} // namespace detail

/// What an object and its behaviours have in common. The world constructs a part and only then attaches it, so these
/// methods throw in a constructor.
class Part {
public:
    Part(const Part&) = delete;
    Part(Part&&) = delete;
    Part& operator=(const Part&) = delete;
    Part& operator=(Part&&) = delete;
    virtual ~Part() = default;

    GameObject& object() const;
    World& world() const;
    const Type& type() const;

    Vec3 position() const { return place().at; }
    void moveTo(Vec3 target) {
        detail::Place& own = place();
        own.at = target;
        if (own.isFiled) [[unlikely]]
            noteMove();
    }
    void moveBy(Vec3 offset) { moveTo(position() + offset); }

protected:
    Part() = default;

    bool isAttached() const { return place_ != nullptr; }

private:
    friend class detail::Population;

    [[noreturn]] static void failUnattached();

    [[gnu::cold]] void noteMove();

    detail::Place& place() const {
        if (!isAttached()) failUnattached();
        return *place_;
    }

    // Every part points at the position itself, so that moving never touches the much larger GameObject.
    detail::Place* place_ = nullptr;
    GameObject* object_ = nullptr;
};

} // namespace solaris
