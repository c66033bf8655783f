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

/// Leads from a part to its object, and puts the object on the list of those that have moved.
struct Tether {
    GameObject* object = nullptr;
    Tether** moved = nullptr;
    Tether* next = nullptr;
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

    Vec3 position() const {
        if (!isAttached()) failUnattached();
        return place_->at;
    }

    void moveTo(Vec3 target) {
        noteMove();
        place_->at = target;
    }

    void moveBy(Vec3 offset) {
        noteMove();
        place_->at = place_->at + offset;
    }

protected:
    Part() = default;

    bool isAttached() const { return place_ != &nowhere; }

private:
    friend class detail::Population;

    [[noreturn]] static void failUnattached();

    // It makes no call that returns, which would cost a loop over many objects its registers.
    void noteMove() {
        if (place_->isFiled) [[unlikely]] {
            if (!isAttached()) failUnattached();
            place_->isFiled = false;
            tether_->next = *tether_->moved;
            *tether_->moved = tether_;
        }
    }

    // It claims to be filed, so that one test in a move covers both rare cases.
    static inline detail::Place nowhere{.at = {}, .isFiled = true};

    // Every part points at the position itself, so that moving never touches the much larger GameObject.
    detail::Place* place_ = &nowhere;
    detail::Tether* tether_ = nullptr;
};

} // namespace solaris
