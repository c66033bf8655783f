#pragma once

#include <solaris/detail/key.hpp>
#include <solaris/detail/object_record.hpp>
#include <solaris/part.hpp>
#include <solaris/ref.hpp>
#include <solstrip/annotations.hpp>

#include <string>
#include <vector>

namespace solaris {

namespace detail {

using Cast = void* (*)(Part&);

template <class T> void* castTo(Part& part) {
    return dynamic_cast<T*>(&part);
}

/// The first part of `object` that `cast` accepts.
void* findPart(GameObject& object, Key wanted, Cast cast);

} // namespace detail

/// A named place that carries behaviours. A game may derive from it, to give it properties and event hooks.
class SOL_HOOKS GameObject : public Part {
public:
    /// What the map calls it; empty if it was spawned.
    const std::string& id() const { return record_.id; }
    const std::string& name() const { return record_.name; }
    Handle<GameObject> handle() const { return record_.handle; }

    bool isRuntime() const { return record_.id.empty(); }
    bool isPlayer() const { return record_.isPlayer; }
    bool isEditorOnly() const { return record_.isEditorOnly; }
    bool isPersistent() const { return record_.isPersistent; }
    bool isDestroyed() const { return record_.handle.get() == nullptr; }

    /// The object itself if it is a T, or else its first behaviour that is; empty if there is none.
    template <class T> Ref<T> get() {
        return {handle(), static_cast<T*>(detail::findPart(*this, detail::typeKey<T>(), &detail::castTo<T>))};
    }

    /// The object itself, then every behaviour, editor-only ones too.
    SOL_EDITOR_ONLY std::vector<Part*> parts() const;

private:
    friend detail::ObjectRecord& detail::recordOf(GameObject& object);

    detail::ObjectRecord record_;
};

/// For messages: its id in the map, or for a spawned object its name and a number.
std::string labelOf(const GameObject& object);

} // namespace solaris
