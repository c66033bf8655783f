#include "catch.hpp"
#include "config/matcher.hpp"

#include <random>

using namespace solstrip;

namespace {

bool matchesByDefinition(std::string_view pattern, std::string_view name) {
    if (pattern.empty()) return name.empty();
    if (pattern.front() != '*') {
        return name.starts_with(pattern.front()) && matchesByDefinition(pattern.substr(1), name.substr(1));
    }
    return matchesByDefinition(pattern.substr(1), name) ||
           (!name.empty() && matchesByDefinition(pattern, name.substr(1)));
}

} // namespace

TEST_CASE("in a name, only the star is special") {
    CHECK(nameMatcher("phys::*::draw")("phys::a::b::draw"));
    CHECK_FALSE(nameMatcher("phys::*::draw")("phys::a::drawAll"));
    CHECK(nameMatcher("Grid::operator[]")("Grid::operator[]"));

    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    const auto word = [&] {
        constexpr std::string_view alphabet = "aa**:?[]{},\\";
        std::string text(random() % 5, ' ');
        for (char& character : text) character = alphabet[random() % alphabet.size()];
        return text;
    };
    for (int round = 0; round < 5000; ++round) {
        const std::string pattern = word();
        const std::string name = word();
        CAPTURE(pattern, name);
        REQUIRE(nameMatcher(pattern)(name) == matchesByDefinition(pattern, name));
    }
}

TEST_CASE("in a path, one star stays within a folder and two cross folders") {
    CHECK(pathMatcher("src/*.cpp")("src/a.cpp"));
    CHECK_FALSE(pathMatcher("src/*.cpp")("src/x/a.cpp"));
    CHECK_FALSE(pathMatcher("src/*.cpp")("src/a_cpp"));
    CHECK(pathMatcher("src/gizmos/**")("src/gizmos/x/a.cpp"));
    CHECK_FALSE(pathMatcher("src/gizmos/**")("src/gizmos_old.cpp"));
    CHECK(pathMatcher("**/debug.cpp")("debug.cpp"));
    CHECK(pathMatcher("**/debug.cpp")("a/b/debug.cpp"));
    CHECK_FALSE(pathMatcher("**/debug.cpp")("a/nodebug.cpp"));
    CHECK(pathMatcher("c++ (é)/[x]*")("c++ (é)/[x].cpp"));
}
