#pragma once

#include <solaris/detail/key.hpp>
#include <solaris/detail/pool.hpp>
#include <solaris/game_object.hpp>
#include <solaris/property.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace solaris {

class RadiusListener;

/// One class's override of one hook. `arguments` points at a tuple of the hook's parameters.
struct Hook {
    const Type* owner = nullptr;
    detail::Key key = nullptr;
    std::string_view name;
    bool shipped = true;
    void (*callOne)(const Hook&, void* instance, void* arguments) = nullptr;
    void (*callAll)(const Hook&, const detail::Pool&, detail::Lane, void* arguments) = nullptr;
};

/// What the engine knows of a class that derives from GameObject or GameBehaviour.
struct Type {
    std::string_view name;
    bool shipped = true;
    bool isObject = false;
    detail::Key key = nullptr;
    std::size_t index = 0;
    std::size_t size = 0;
    std::size_t alignment = 0;
    detail::Cast cast = nullptr;
    Part* (*construct)(void* storage) = nullptr; ///< null if the class is abstract
    Part* (*asPart)(void* instance) = nullptr;
    RadiusListener* (*asRadiusListener)(void* instance) = nullptr; ///< null if it is none
    std::vector<const Hook*> hooks;
    std::vector<Property> properties;
};

/// Null if the class does not override the hook, or leaves it empty.
const Hook* findHook(const Type& type, detail::Key hook);
const Property* findProperty(const Type& type, std::string_view name);

} // namespace solaris
