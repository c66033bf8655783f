#include "state_hash.hpp"

#include <xxhash.h>

#include <bit>

namespace solaris::detail {
namespace {

class Hasher {
public:
    std::uint64_t result() const { return hash_; }

    void add(std::string_view bytes) { hash_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash_); }
    void add(std::integral auto number) {
        const auto wide = static_cast<std::uint64_t>(number);
        hash_ = XXH3_64bits_withSeed(&wide, sizeof wide, hash_);
    }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(Vec3 place) { addAll(place.x, place.y, place.z); }
    void add(Colour colour) { addAll(colour.red, colour.green, colour.blue, colour.alpha); }
    void add(const AnyRef& ref) { add(ref.target == nullptr ? 0 : ref.owner.index() + 1); }

    void addAll(const auto&... values) { (add(values), ...); }

private:
    std::uint64_t hash_ = 0;
};

void addPart(Hasher& hasher, const Member& member) {
    hasher.add(member.type->name);
    for (const Property& property : member.type->properties) {
        if (property.shipped) std::visit([&](const auto& value) { hasher.add(value); }, property.get(*member.part));
    }
}

} // namespace

std::uint64_t hashObject(GameObject& object) {
    Hasher hasher;
    hasher.addAll(object.handle().index(), object.position());
    for (const Member& member : recordOf(object).members) {
        if (member.type->shipped) addPart(hasher, member);
    }
    return hasher.result();
}

std::uint64_t hashState(const Blocks& blocks, const Population& population) {
    Hasher hasher;
    hasher.add(blocks.hash());
    for (GameObject* object : population.objects()) hasher.add(hashObject(*object));
    return hasher.result();
}

} // namespace solaris::detail
