#include "catch.hpp"
#include "fixture.hpp"

#include <cmath>
#include <limits>

using namespace solaris;

namespace test {

TEST_CASE_METHOD(Fixture, "objects stack on one place, and each can be removed") {
    world.open(mapOf("[[object]]\nid = 'a'\nat = [1, 0, -1]\n[[object]]\nid = 'b'\nat = [1.5, 0, -0.5]\n"
                     "[[object]]\nid = 'memo'\nat = [1, 0, -1]\neditor_only = true\n[[object]]\nid = 'origin'"));
    CHECK((world.objectsAt({1, 0, -1}) == std::vector{world.find("a"), world.find("b")}));
    CHECK((world.objectsAt({}) == std::vector{world.find("origin")}));
    world.destroy(*world.find("a"));
    CHECK((world.objectsAt({1, 0, -1}) == std::vector{world.find("b")}));
}

TEST_CASE_METHOD(Fixture, "a radius may be any number") {
    world.spawn({.at = {.x = 3}});
    world.spawn({.at = {.x = 1e30F}});
    CHECK(world.objectsWithin({}, 3).size() == 1);
    CHECK(world.objectsWithin({}, -5).empty());
    CHECK(world.objectsWithin({}, std::nanf("")).empty());
    CHECK(world.objectsWithin({}, std::numeric_limits<float>::infinity()).size() == 2);
}

TEST_CASE_METHOD(Fixture, "a search by place finds what a look at every object does") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 11))));
    const auto anywhere = [&] {
        return Vec3{random.fraction() - 0.5F, random.fraction() * 0.1F, random.fraction() - 0.5F} * 60;
    };
    std::size_t found = 0;
    for (int step = 0; step < 1500; ++step) {
        std::vector<ObjectRef> all = world.objects();
        const int action = all.empty() ? 0 : random.between(0, 9);
        const ObjectRef some = all.empty() ? ObjectRef() : all[random.next() % all.size()];
        if (action < 3) world.spawn({.at = anywhere()});
        if (action == 3) world.destroy(*some);
        if (action == 4 || action == 5) some->moveTo(anywhere());
        if (action == 6) some->moveBy({.x = 0.7F});
        if (action == 7 && random.chance(0.02F)) world.open(mapOf(""));
        if (action < 8) continue;

        const Vec3 centre = some->position();
        const float radius = random.fraction() * 12;
        std::erase_if(all, [&](const ObjectRef& each) {
            return action == 8 ? cellOf(each->position()) != cellOf(centre)
                               : distance(each->position(), centre) > radius;
        });
        REQUIRE(((action == 8 ? world.objectsAt(cellOf(centre)) : world.objectsWithin(centre, radius)) == all));
        found += all.size();
    }
    CHECK(found > 300);
}

} // namespace test
