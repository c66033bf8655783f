#include "heads.hpp"

#include <array>
#include <cctype>

namespace solaris::editor {
namespace icons {
namespace {

struct Art {
    std::string_view name;
    std::string_view pixels; // eight rows of eight, a letter for each colour
};

constexpr std::array<Art, 16> gallery{{
    {"object", "........ ...ww... .wwwwww. .ewwwwu. .eeeuuu. .eeeuuu. ...eu... ........"},
    {"player", "yyywwyyy yyywwyyy nssssssn swksskws ssssssss sssnnsss snssssns snnnnnns"},
    {"zombie", "dddddddd ddggggdd gggggggg gkkggkkg gggddggg ggdggdgg ggddddgg gggggggg"},
    {"skull", ".wwwwww. wwwwwwww wkkwwkkw wkkwwkkw wwwkkwww .wwwwww. .wkwwkw. .wwwwww."},
    {"bat", ".p....p. .pp..pp. .pppppp. ppyppypp pppppppp p.pwwp.p p..pp..p ........"},
    {"sheep", "wwwwwwww wwwwwwww wssssssw wkwsswkw wssssssw wwsrrsww wwssssww wwwwwwww"},
    {"door", ".nnnnnn. .nbbbbn. .nuubbn. .nbbbbn. .nbbbyn. .nbbbbn. .nbbbbn. .nnnnnn."},
    {"lever", ".....rr. .....rr. ....bb.. ....b... ...bb... ...b.... .eeeeee. .eeeeee."},
    {"flag", ".wrrrr.. .wrrrrrr .wrrrrr. .wrrr... .w...... .w...... .w...... eee....."},
    {"sign", "........ bbbbbbbb bnnbnnnb bbbbbbbb bnnnnbbb bbbbbbbb ...nn... ...nn..."},
    {"tree", "..gggg.. .gggdgg. ggdggggg gggggdgg .gdgggg. ...nn... ...nn... ..nnnn.."},
    {"bush", "........ ........ ..gggg.. .ggrggg. gggggdgg gdggrggg .gggggd. ..dddd.."},
    {"torch", "...y.... ...yy... ..ryyr.. ..rrrr.. ...nn... ...nn... ...nn... ...nn..."},
    {"crystal", "...w.... ..wuu... ..wuu.w. w.wuu.u. uuwuuuu. .uuuuuu. .uuuuu.. eeeeeeee"},
    {"nest", "..eeee.. .eeggee. .egggge. .eeggee. .eeggee. .eeeeee. nnnnnnnn nnnnnnnn"},
    {"exit", "...yy... ...yy... ...yy... .yyyyyy. ..yyyy.. ...yy... e......e eeeeeeee"},
}};

std::vector<Colour> paint(const Art& art) {
    const std::map<char, std::uint32_t> inks{{'.', 0x2f3a4f}, {'k', 0x1b1d22}, {'w', 0xf2f0e8}, {'s', 0xe8b88a},
                                             {'g', 0x69ad52}, {'d', 0x35602c}, {'b', 0xc2924f}, {'n', 0x6b4423},
                                             {'y', 0xf2c230}, {'r', 0xe0564a}, {'e', 0x9aa3b0}, {'u', 0x5b96d6},
                                             {'p', 0x9277c4}};
    std::vector<Colour> pixels;
    for (const char letter : art.pixels) {
        if (letter != ' ') pixels.push_back(rgb(inks.at(letter)));
    }
    return pixels;
}

} // namespace
} // namespace icons

void drawSwatch(ImDrawList& list, ImVec2 at, float side, const BlockLook& look) {
    const auto point = [&](float x, float y) { return ImVec2(at.x + side * x, at.y + side * y); };
    const ImVec2 middle = point(0.5F, 0.5F);
    list.AddQuadFilled(point(0.5F, 0), point(1, 0.25F), middle, point(0, 0.25F),
                       packed(look.top.value_or(look.colour)));
    list.AddQuadFilled(point(0, 0.25F), middle, point(0.5F, 1), point(0, 0.75F), packed(shaded(look.colour, 0.8F)));
    list.AddQuadFilled(middle, point(1, 0.25F), point(1, 0.75F), point(0.5F, 1), packed(shaded(look.colour, 0.62F)));
    if (!look.specks) return;
    for (const auto& [x, y] : {std::pair(0.42F, 0.16F), {0.16F, 0.5F}, {0.66F, 0.58F}}) {
        list.AddRectFilled(point(x, y), point(x + 0.18F, y + 0.18F), packed(*look.specks));
    }
}

Heads::Heads([[maybe_unused]] const Window& window, const BlockAtlas& atlas) : atlas_(&atlas) {
    SOL_BLOCK(icons) {
        for (const icons::Art& art : icons::gallery)
            pictures_.emplace(art.name, window.makeTexture(icons::paint(art), 8));
    }
}

void Heads::draw(ImDrawList& list, ImVec2 at, float side, const std::string& name) const {
    const ImVec2 end{at.x + side, at.y + side};
    SOL_BLOCK(icons) {
        if (pictures_.contains(name)) {
            list.AddImage(pictures_.at(name).get(), at, end);
            return;
        }
    }
    if (atlas_->looks().contains(name)) {
        list.AddRectFilled(at, end, packed(rgb(0x2f3a4f)));
        drawSwatch(list, {at.x + side / 10, at.y + side / 10}, side * 0.8F, atlas_->lookOf(name));
        return;
    }
    list.AddRectFilled(at, end, packed(shaded(colourOfName(name), 0.7F)));
    const auto first = static_cast<unsigned char>(name.c_str()[0]);
    const std::string letter(1, first < 128 ? static_cast<char>(std::toupper(first)) : '?');
    const ImVec2 size = ImGui::CalcTextSize(letter.c_str());
    if (size.y <= side)
        drawText(list, {at.x + (side - size.x) / 2, at.y + (side - size.y) / 2}, letter, ink::plain, side);
}

} // namespace solaris::editor
