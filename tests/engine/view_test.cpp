#include "catch.hpp"
#include "fixture.hpp"

#include <solaris/scene.hpp>

#include <algorithm>
#include <set>

using namespace solaris;

namespace test {

class Pillar : public GameBehaviour, public Drawable {
public:
    void onCleanUp() override {}

    void onDraw(Figure& figure) const override {
        figure.box({}, {1, world().random().fraction() / 2, 1}, rgb(0xff0000));
    }
};

namespace {

constexpr Area smallScreen{.width = 320, .height = 200};

Cell anyCell(Random& random, int reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

Camera anyCamera(Random& random) {
    return {.focus = placeOf(anyCell(random, 8)) * 1.1F, .scale = 8 + 40 * random.fraction()};
}

Point anyPoint(Random& random) {
    return {random.fraction() * smallScreen.width, random.fraction() * smallScreen.height};
}

void scatter(Blocks& blocks, Random& random) {
    for (int box = 0; box < 30; ++box) {
        const Cell from = anyCell(random, 18);
        const Cell size = anyCell(random, 6);
        blocks.fill(from, {from.x + size.x, from.y + size.y, from.z + size.z}, box % 3 == 0 ? "" : "stone");
    }
}

} // namespace

TEST_CASE("the block that is picked is the first along the ray, and one that is drawn") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 6))));
    Blocks blocks;
    BlockAtlas atlas({});
    Surface surface; // kept, so that what it remembers must follow the changes
    int hits = 0;
    for (int round = 0; round < 2; ++round) {
        scatter(blocks, random);
        const Camera camera = anyCamera(random);
        std::set<Cell> drawn;
        for (const Surface::Block& block : surface.inSight(blocks, camera.sight(smallScreen), atlas))
            drawn.insert(block.cell);
        for (const Cell cell : drawn) REQUIRE_FALSE(blocks.at(cell).empty());
        for (int ray = 0; ray < 40; ++ray) {
            const Point point = anyPoint(random);
            const std::optional<Pick> pick = camera.pick(blocks, point, smallScreen);
            const int lowest = pick ? pick->block.y + 1 : -25;
            for (int tenth = 255; tenth > 10 * lowest; --tenth)
                REQUIRE(blocks.at(cellOf(camera.placeAt(point, smallScreen, static_cast<float>(tenth) / 10 - 0.05F)))
                            .empty());
            if (!pick) continue;
            ++hits;
            CHECK(drawn.contains(pick->block));
            CHECK(blocks.at(pick->front).empty());
            CHECK(distance(placeOf(pick->front), placeOf(pick->block)) == 1);
        }
    }
    CHECK(hits > 0);
}

TEST_CASE("zooming keeps the place under the pointer") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 11))));
    Camera camera = anyCamera(random);
    const Point point = anyPoint(random);
    const Vec3 place = camera.placeAt(point, smallScreen, 3);
    camera.zoom(0.1F + 9 * random.fraction(), point, smallScreen);
    const Point after = camera.project(place, smallScreen);
    CHECK(std::abs(after.x - point.x) + std::abs(after.y - point.y) < 0.1F);
}

TEST_CASE_METHOD(Fixture, "the objects in sight are those that a look at each would find") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 6))));
    for (int count = 0; count < 500; ++count) world.spawn({.at = placeOf(anyCell(random, 30)) * 0.7F});
    for (int round = 0; round < 10; ++round) {
        const Sight sight = anyCamera(random).sight(smallScreen);
        std::vector<ObjectRef> expected = world.objects();
        for (std::size_t moved = 0; moved < 50; ++moved) expected[moved]->moveTo(placeOf(anyCell(random, 40)));
        std::erase_if(expected, [&](const ObjectRef& object) { return !sight.holds(object->position()); });
        REQUIRE_FALSE(expected.empty());
        CHECK(std::ranges::is_permutation(world.objectsInSight(sight), expected));
    }
}

TEST_CASE_METHOD(Fixture, "an object glides between two ticks, and drawing it changes no random number") {
    const Ref<Pillar> pillar = world.spawn<Pillar>();
    Scene scene({});
    const Camera camera;
    Random untouched = world.random();
    CHECK(scene.compose(world, camera, smallScreen, 1).size() == 1 + 3); // the sky, and three faces
    CHECK(world.random().next() == untouched.next());

    const auto drawnAfterMoving = [&](Vec3 to) {
        scene.beforeTick(camera);
        pillar->moveTo(to);
        scene.compose(world, camera, smallScreen, 0.25F);
        return scene.placeOf(pillar->object());
    };
    CHECK(drawnAfterMoving({.x = 2}) == Vec3{.x = 0.5F});
    CHECK(drawnAfterMoving({.x = -4}) == Vec3{.x = -4}); // a jump
}

TEST_CASE_METHOD(Fixture, "what is off the screen adds nothing to a frame") {
    Scene scene({});
    world.blocks().fill({-20, -1, -20}, {20, -1, 20}, "grass");
    const std::size_t quads = scene.compose(world, {}, smallScreen, 1).size();
    CHECK(quads > 50);
    world.blocks().fill({-60, -1, -60}, {60, -1, 60}, "grass");
    world.spawn<Pillar>({.at = {.x = 50}});
    CHECK(scene.compose(world, {}, smallScreen, 1).size() == quads);
}

} // namespace test
