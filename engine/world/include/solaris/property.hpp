#pragma once

#include <solaris/colour.hpp>
#include <solaris/detail/key.hpp>
#include <solaris/geometry.hpp>
#include <solaris/part.hpp>
#include <solaris/ref.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace solaris {

/// A `Ref<T>` with its T forgotten.
struct AnyRef {
    Handle<GameObject> owner;
    void* target = nullptr;
};

/// The value of a live property. Integers of every width, and enums, are held as `std::int64_t`.
using Value = std::variant<bool, std::int64_t, float, double, std::string, Vec3, Colour, AnyRef>;

enum class PropertyKind : std::uint8_t { boolean, integer, real32, real64, string, enumeration, position, colour, ref };

struct Enumerator {
    std::string_view name;
    std::int64_t number = 0;
};

/// The one description of a SOL_PROPERTY field, which maps, the state hash and the editor all read.
struct Property {
    std::string_view name;
    bool shipped = true;
    PropertyKind kind = PropertyKind::boolean;
    std::int64_t lowest = 0;  ///< of an integer
    std::int64_t highest = 0; ///< of an integer
    std::vector<Enumerator> enumerators;
    detail::Key target = nullptr; ///< the T of a `Ref<T>`
    Value (*get)(Part&) = nullptr;
    void (*set)(Part&, const Value&) = nullptr;
};

/// For people to read. Values that differ are spelled differently.
std::string toString(const Value& value, const Property& property);

} // namespace solaris
