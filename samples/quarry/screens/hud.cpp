#include "hud.hpp"

namespace quarry {

using solaris::Area;
using solaris::Label;
using solaris::Panel;
using solaris::rgb;

void Hud::render(solaris::Layers& layers, Area screen) const {
    const auto add = [&](solaris::Drawing drawing) { layers.add(solaris::Layer::interface, std::move(drawing)); };
    constexpr solaris::Colour shade = rgb(0x141820, 215);
    constexpr solaris::Colour yellow = rgb(0xffd23f);
    constexpr auto left = Label::Align::left;
    constexpr auto centre = Label::Align::centre;

    add(Panel{{{16, 16}, 236, 72}, shade});
    add(Panel{{{28, 28}, 212, 14}, rgb(0x3a2429)});
    add(Panel{{{28, 28}, 212 * health, 14}, rgb(0xe5534b)});
    add(Panel{{{28, 57}, 14, 14}, yellow});
    add(Label{std::to_string(gold) + " / " + std::to_string(goldNeeded), {{50, 50}, 90, 28}, left, yellow, 18, true});
    add(Panel{{{160, 57}, 14, 14}, rgb(0xc2924f)});
    add(Label{std::to_string(blocks), {{182, 50}, 60, 28}, left, {}, 18, true});

    add(Panel{{{0, screen.height - 68}, screen.width, 68}, shade});
    add(Label{hint, {{0, screen.height - 64}, screen.width, 34}, centre});
    add(Label{"WASD walk   ·   Left click dig   ·   Right click build   ·   Space swing   ·   E use   ·   Esc pause",
              {{0, screen.height - 32}, screen.width, 26},
              centre,
              rgb(0x98a1b3),
              14});
}

} // namespace quarry
