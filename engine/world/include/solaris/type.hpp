#pragma once

#include <solaris/detail/key.hpp>
#include <solaris/detail/pool.hpp>
#include <solaris/game_object.hpp>
#include <solaris/property.hpp>

#include <cstddef>
#include <deque>
#include <string_view>
#include <unordered_map>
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
    bool isAbstract = true;
    detail::Key key = nullptr;
    std::size_t index = 0;
    std::size_t size = 0;
    std::size_t alignment = 0;
    detail::Cast cast = nullptr;
    void (*throwPointer)() = nullptr;
    bool (*catchesPointer)(void (*thrower)()) = nullptr;
    Part* (*construct)(void* storage) = nullptr; ///< null if the class is abstract
    Part* (*asPart)(void* instance) = nullptr;
    RadiusListener* (*asRadiusListener)(void* instance) = nullptr; ///< null if it is none
    std::vector<const Hook*> hooks;
    std::vector<Property> properties;
    SOL_EDITOR_ONLY std::vector<std::string_view> stripped; ///< the members of its own that production does not have
};

/// The classes that a map may name.
class TypeTable {
public:
    TypeTable(const TypeTable&) = delete;
    TypeTable& operator=(const TypeTable&) = delete;

    const std::deque<Type>& types() const { return types_; }
    const Type* named(std::string_view name) const;
    const Type* withKey(detail::Key type) const;

    /// A class derives from itself too.
    virtual bool derives(const Type& type, const Type& base) const = 0;

protected:
    TypeTable() = default;
    ~TypeTable() = default;

    Type& addType(std::string_view name, detail::Key key);

private:
    std::deque<Type> types_;
    std::unordered_map<std::string_view, const Type*> byName_;
    std::unordered_map<detail::Key, const Type*> byKey_;
};

/// Null if the class does not override the hook, or leaves it empty.
const Hook* findHook(const Type& type, detail::Key hook);
const Property* findProperty(const Type& type, std::string_view name);

} // namespace solaris
