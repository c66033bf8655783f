#include "catch.hpp"
#include "fixture.hpp"

#include <climits>
#include <deque>
#include <map>

using namespace solaris;

namespace test {
namespace {

/// The rules of walking, block by block.
std::vector<Cell> stepsFrom(const Blocks& blocks, Cell from) {
    const auto isAir = [&](int x, int y, int z) { return blocks.at({x, y, z}).empty(); };
    std::vector<Cell> steps;
    for (const auto& [x, z] :
         {std::pair(from.x + 1, from.z), {from.x - 1, from.z}, {from.x, from.z + 1}, {from.x, from.z - 1}}) {
        if (!isAir(x, from.y + 1, z)) continue;
        if (!isAir(x, from.y, z)) {
            if (isAir(x, from.y + 2, z) && isAir(from.x, from.y + 2, from.z)) steps.push_back({x, from.y + 1, z});
            continue;
        }
        int y = from.y;
        while (y >= from.y - 3 && isAir(x, y - 1, z)) --y;
        if (y >= from.y - 3) steps.push_back({x, y, z});
    }
    return steps;
}

std::map<Cell, std::size_t> lengthsFrom(const Blocks& blocks, Cell from) {
    std::map<Cell, std::size_t> lengths{{from, 1}};
    for (std::deque<Cell> open{from}; !open.empty(); open.pop_front()) {
        for (const Cell next : stepsFrom(blocks, open.front())) {
            if (lengths.emplace(next, lengths[open.front()] + 1).second) open.push_back(next);
        }
    }
    return lengths;
}

} // namespace

TEST_CASE("terrain follows from its seed, and covers its size") {
    const Blocks blocks = generate({.size = 40, .seed = 7});
    CHECK(blocks.hash() == 0x4d93ddb9f49db8ddU); // in every profile, and every later version
    CHECK(generate({.size = 40, .seed = 8}).hash() != blocks.hash());
    std::map<int, int> grassAtHeight;
    int grass = 0;
    blocks.forEach([&](Cell cell, std::string_view block) {
        if (block != "grass") return;
        ++grassAtHeight[cell.y];
        grass += cell.x >= 0 && cell.x < 40 && cell.z >= 0 && cell.z < 40 ? 1 : 1000000;
    });
    CHECK(grass == 40 * 40);
    CHECK(grassAtHeight.size() > 2);
    CHECK(grassAtHeight.rbegin()->first < 16);
    CHECK_THROWS_WITH(generate({.size = 5000}), "the terrain's size is 5000; make it 1 to 4096");
}

TEST_CASE("grids that hold the same blocks have one hash") {
    Blocks direct;
    direct.fill({-20, 0, 0}, {20, 1, 0}, "stone");
    Blocks roundabout;
    roundabout.fill({INT_MAX, 0, 0}, {INT_MAX - 1, 0, 0}, "gold");
    roundabout.fill({20, 2, 0}, {-20, 0, 0}, "stone");
    CHECK(roundabout.hash() != direct.hash());
    roundabout.fill({-20, 2, 0}, {20, 2, 0}, "");
    roundabout.fill({INT_MAX, 0, 0}, {INT_MAX - 1, 0, 0}, "");
    CHECK(roundabout.hash() == direct.hash());
}

TEST_CASE_METHOD(Fixture, "paths follow the blocks as they change") {
    world.open(mapOf("[[blocks]]\nkind = 'stone'\nfrom = [0, -1, 0]\nto = [4, -1, 0]"));
    const auto path = [&] { return world.navGrid().findPath({0, 0, 0}, {4, 0, 0}); };
    CHECK(path().size() == 5);
    world.placeBlock({2, 0, 0}, "stone");
    CHECK((path().at(2) == Cell{2, 1, 0}));
    world.blocks().set({2, 1, 0}, "stone");
    CHECK(path().empty());
    world.breakBlock({2, 1, 0});
    CHECK(path().size() == 5);
    CHECK(world.navGrid().findPath({0, 0, 0}, {4, 0, 0}, 2).empty());
    CHECK(world.navGrid().findPath({0, 0, 0}, {INT_MAX, INT_MIN, 0}).empty());
}

TEST_CASE_METHOD(Fixture, "a path is as short as any, over random ground") {
    Random random(static_cast<std::uint64_t>(GENERATE(range(1, 11))));
    world.blocks().fill({-6, -3, -6}, {6, -3, 6}, "stone");
    const auto anywhere = [&] { return Cell{random.between(-6, 6), random.between(-2, 3), random.between(-6, 6)}; };
    int paths = 0;
    for (int round = 0; round < 20; ++round) {
        for (int change = 0; change < 30; ++change) world.blocks().set(anywhere(), random.chance(0.4F) ? "stone" : "");
        Cell from = anywhere();
        while (!world.navGrid().isWalkable(from)) from = anywhere();
        std::map<Cell, std::size_t> lengths = lengthsFrom(world.blocks(), from);
        for (int goal = 0; goal < 30; ++goal) {
            const Cell to = anywhere();
            const std::vector<Cell> path = world.navGrid().findPath(from, to);
            REQUIRE(path.size() == lengths[to]);
            for (std::size_t step = 1; step < path.size(); ++step)
                REQUIRE(std::ranges::count(stepsFrom(world.blocks(), path[step - 1]), path[step]) == 1);
            paths += path.empty() ? 0 : 1;
        }
    }
    CHECK(paths > 20);
}

} // namespace test
