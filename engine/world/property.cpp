#include <solaris/game_object.hpp>
#include <solaris/property.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace solaris {
namespace {

struct Spell {
    const Property* property;

    std::string operator()(const std::string& text) const { return fmt::format("{:?}", text); }
    std::string operator()(Vec3 place) const { return toString(place); }
    std::string operator()(Colour colour) const { return toString(colour); }
    std::string operator()(const AnyRef& ref) const {
        return ref.target == nullptr ? "none" : labelOf(*ref.owner.get());
    }
    std::string operator()(auto value) const { return fmt::to_string(value); }

    std::string operator()(std::int64_t number) const {
        const auto named = std::ranges::find(property->enumerators, number, &Enumerator::number);
        if (named != property->enumerators.end()) return std::string(named->name);
        const bool isUnsigned = property->kind == PropertyKind::integer && property->lowest == 0;
        return isUnsigned ? fmt::to_string(static_cast<std::uint64_t>(number)) : fmt::to_string(number);
    }
};

} // namespace

std::string toString(const Value& value, const Property& property) {
    return std::visit(Spell{&property}, value);
}

} // namespace solaris
