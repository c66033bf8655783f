#include "catch.hpp"
#include "plan/cuts.hpp"

using namespace solstrip;

TEST_CASE("a list stays well formed whichever of its entries go") {
    const bool opened = GENERATE(false, true);
    const unsigned removed = GENERATE(range(0U, 16U));
    std::string text = opened ? ":a,b,c,d" : " a,b,c,d";
    std::string expected;
    std::vector<ListEntry> entries;
    for (std::uint32_t index = 0; index < 4; ++index) {
        const std::uint32_t at = 1 + 2 * index;
        const Span before = index > 0 || opened ? Span{0, at - 1, at} : Span{};
        const Span after = index < 3 ? Span{0, at + 1, at + 2} : Span{};
        entries.push_back({{{0, at, at + 1}, before, after}, (removed >> index) % 2 == 1});
        if (!entries.back().removed) expected += (!expected.empty() ? "," : opened ? ":" : "") + text.substr(at, 1);
    }
    for (const Cut& cut : cutList(entries, opened)) text[cut.span.begin] = ' ';
    std::erase(text, ' ');
    CHECK(text == expected);
}
