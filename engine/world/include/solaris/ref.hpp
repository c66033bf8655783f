#pragma once

#include <solaris/error.hpp>
#include <solaris/handle.hpp>

namespace solaris {

class GameObject;

/// A reference to an object, or to one of its behaviours, that reads as empty once the object is destroyed.
/// It must not outlive the World.
template <class T> class Ref {
public:
    Ref() = default;
    Ref(T& target) : Ref(target.object().handle(), &target) {}
    Ref(Handle<GameObject> owner, T* target) : owner_(owner), target_(target) {}

    T* get() const { return owner_.get() != nullptr ? target_ : nullptr; }
    Handle<GameObject> owner() const { return owner_; }

    explicit operator bool() const { return get() != nullptr; }
    T& operator*() const { return *operator->(); }
    T* operator->() const {
        if (get() == nullptr) throw Error("an empty Ref was used; test it first, as in `if (ref)`");
        return target_;
    }

    friend bool operator==(const Ref& a, const Ref& b) { return a.get() == b.get(); }

private:
    Handle<GameObject> owner_;
    T* target_ = nullptr;
};

using ObjectRef = Ref<GameObject>;

} // namespace solaris
