#include "catch.hpp"
#include "screen.hpp"

#include <solaris/menu.hpp>

using namespace solaris;

namespace test {
namespace {

struct ThreeItems {
    bool press(const std::string& key) { return menu.handleInput({{.key = key}, Menu::keys()[key]}); }

    void point(Input::Kind kind, std::size_t item) {
        menu.handleInput(
            {{.kind = kind, .key = kind == Input::Kind::move ? "" : "MouseLeft", .pointer = menu.areaOf(item).corner}});
    }

    Lines chosen;
    Menu menu{{{.text = "Play", .choose = [this] { chosen.emplace_back("play"); }},
               {.text = "Load", .choose = [this] { chosen.emplace_back("load"); }, .isEnabled = false},
               {.text = "Quit", .choose = [this] { chosen.emplace_back("quit"); }}},
              {.corner = {10, 10}, .width = 100, .height = 20}};
};

} // namespace

TEST_CASE_METHOD(ThreeItems, "keys move a menu's focus round its enabled items") {
    CHECK(menu.focus() == 0);
    CHECK(press("Down"));
    press("Return");
    press("Down");
    press("Space");
    press("Up");
    CHECK(menu.focus() == 2);
    CHECK_FALSE(press("Q"));
    CHECK(chosen == Lines{"quit", "play"});

    menu.setEnabled(2, false);
    CHECK(menu.focus() == 0);
    menu.setEnabled(0, false);
    CHECK_FALSE(menu.focus());
    CHECK_FALSE(press("Return"));
}

TEST_CASE_METHOD(ThreeItems, "the pointer focuses a menu's item, and a whole click chooses it") {
    using Kind = Input::Kind;
    point(Kind::move, 2);
    point(Kind::move, 1);
    CHECK(menu.focus() == 2);
    for (const auto& [down, up] : {std::pair(0, 2), {1, 1}, {5, 5}, {2, 2}}) {
        point(Kind::press, down);
        point(Kind::release, up);
    }
    CHECK(chosen == Lines{"quit"});
}

TEST_CASE_METHOD(ThreeItems, "a menu draws its labels") {
    Layers layers;
    Devices devices;
    menu.render(layers);
    taken();
    layers.showOn(devices);
    CHECK(taken() == Lines{"clear", "draw Play", "draw Load", "draw Quit", "present"});
}

} // namespace test
