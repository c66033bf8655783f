#include "catch.hpp"

#include <solaris/blocks.hpp>
#include <solaris/colour.hpp>
#include <solaris/random.hpp>

#include <set>

using namespace solaris;

TEST_CASE("random numbers are those of SplitMix64") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("a random range includes both ends") {
    Random random(1);
    std::set<int> seen;
    for (int draw = 0; draw < 200; ++draw) seen.insert(random.between(-1, 2));
    CHECK(seen == std::set{-1, 0, 1, 2});
    CHECK_THROWS_WITH(random.between(2, 1), "no number is between 2 and 1; give the lower one first");
}

TEST_CASE("a colour is spelled as it is read") {
    CHECK(parseColour("#FF8000") == Colour{.red = 255, .green = 128, .blue = 0, .alpha = 255});
    CHECK(toString(*parseColour("#01020304")) == "#01020304");
    CHECK(toString(Colour{}) == "#ffffff");
    for (const char* text : {"", "#", "ff8000", "#ff800", "#ff800g", "#-f8000"}) CHECK_FALSE(parseColour(text));
}

TEST_CASE("a step stops at its goal and a negative place rounds down") {
    CHECK(stepTowards({}, {.x = 4}, 1) == Vec3{.x = 1});
    CHECK(stepTowards({}, {.x = 4}, 9) == Vec3{.x = 4});
    CHECK(cellOf({.x = -0.5F, .y = 0.5F, .z = -16}) == Cell{.x = -1, .y = 0, .z = -16});
}

TEST_CASE("the grid keeps blocks on both sides of zero") {
    Blocks blocks;
    blocks.fill({.x = 17, .y = 0, .z = 1}, {.x = -17, .y = -1, .z = 1}, "stone");
    blocks.set({.x = -16, .y = -1, .z = 1}, "gold");
    blocks.set({.x = 16, .y = 0, .z = 1}, "");
    CHECK(blocks.at({.x = -16, .y = -1, .z = 1}) == "gold");
    CHECK(blocks.at({.x = -18, .y = -1, .z = 1}).empty());

    int count = 0;
    blocks.forEach([&](Cell cell, std::string_view block) { count += blocks.at(cell) == block ? 1 : 1000; });
    CHECK(count == 35 * 2 - 1);
}
