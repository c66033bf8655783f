#pragma once

#include <solaris/property.hpp>

#include <algorithm>
#include <concepts>
#include <limits>
#include <type_traits>

namespace solaris::detail {

/// How a field of type F maps to a Value. The types that have no specialization cannot be properties.
template <class F> struct Field {};

template <class F, class Held, PropertyKind Kind> struct PlainField {
    static void describe(Property& property) { property.kind = Kind; }
    static Value read(const F& field) { return static_cast<Held>(field); }
    static F convert(const Value& value) { return static_cast<F>(std::get<Held>(value)); }
};

template <> struct Field<bool> : PlainField<bool, bool, PropertyKind::boolean> {};
template <> struct Field<float> : PlainField<float, float, PropertyKind::real32> {};
template <> struct Field<double> : PlainField<double, double, PropertyKind::real64> {};
template <> struct Field<std::string> : PlainField<std::string, std::string, PropertyKind::string> {};
template <> struct Field<Vec3> : PlainField<Vec3, Vec3, PropertyKind::position> {};
template <> struct Field<Colour> : PlainField<Colour, Colour, PropertyKind::colour> {};

template <class F>
    requires std::is_enum_v<F>
struct Field<F> : PlainField<F, std::int64_t, PropertyKind::enumeration> {};

template <std::integral F> struct Field<F> : PlainField<F, std::int64_t, PropertyKind::integer> {
    static void describe(Property& property) {
        constexpr std::uint64_t highestStored = std::numeric_limits<std::int64_t>::max();
        property.kind = PropertyKind::integer;
        property.lowest = std::int64_t{std::numeric_limits<F>::min()};
        property.highest =
            static_cast<std::int64_t>(std::min<std::uint64_t>(std::numeric_limits<F>::max(), highestStored));
    }
};

// T may be no more than declared here, as it is when two behaviours refer to each other.
template <class T> struct Field<Ref<T>> {
    static void describe(Property& property) {
        property.kind = PropertyKind::ref;
        property.target = typeKey<T>();
    }
    static Value read(const Ref<T>& field) { return AnyRef{.owner = field.owner(), .target = field.get()}; }
    static Ref<T> convert(const Value& value) {
        const auto& ref = std::get<AnyRef>(value);
        return {ref.owner, static_cast<T*>(ref.target)};
    }
};

template <class F>
concept PropertyType = !std::is_const_v<F> && requires(Property& property) { Field<F>::describe(property); };

/// Reads and writes the field of a T that `Access` returns.
template <class T, class Access> struct FieldAccess {
    using Held = std::remove_reference_t<std::invoke_result_t<Access, T&>>;

    static Value get(Part& part) { return Field<Held>::read(fieldOf(part)); }
    static void set(Part& part, const Value& value) { fieldOf(part) = Field<Held>::convert(value); }

private:
    static Held& fieldOf(Part& part) {
        // By way of the complete object, because a static_cast cannot leave a virtual base.
        void* const instance = dynamic_cast<void*>(&part);
        return Access{}(*static_cast<T*>(instance));
    }
};

} // namespace solaris::detail
