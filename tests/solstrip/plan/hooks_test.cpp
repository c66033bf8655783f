#include "catch.hpp"
#include "plan/hooks.hpp"

using solstrip::resembles;

TEST_CASE("any one typo in a hook's name is a near miss") {
    const std::string hook = "onUpdate";
    const std::size_t at = GENERATE(range<std::size_t>(0, 7));
    CHECK(resembles(std::string(hook).erase(at, 1), hook));
    CHECK(resembles(std::string(hook).insert(at, "x"), hook));
    CHECK(resembles(std::string(hook).replace(at, 1, "x"), hook));
    std::string swapped = hook;
    std::swap(swapped[at], swapped[at + 1]);
    CHECK(resembles(swapped, hook));
    CHECK_FALSE(resembles(std::string(hook).replace(at, 2, "xx"), hook));
}

TEST_CASE("another letter case or snake case is a near miss") {
    CHECK(resembles("OnUpdate", "onUpdate"));
    CHECK(resembles("on_clean_up", "onCleanUp"));
    CHECK_FALSE(resembles("update", "onUpdate"));
}
