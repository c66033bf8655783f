#include "lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace solaris {

Lettering::Lettering(SDL_Renderer* renderer, const std::filesystem::path& font) : renderer_(renderer) {
    if (TTF_Init() == 0) font_.reset(TTF_OpenFont(font.c_str(), 1));
    if (!font_)
        throw Error(
            fmt::format("cannot read the font {}: {}; build or install the game again", font.string(), TTF_GetError()));
    TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT);
}

Lettering::~Lettering() {
    font_.reset();
    TTF_Quit();
}

Texture Lettering::render(const Line& line) const {
    const auto& [text, size, isBold] = line;
    TTF_SetFontSize(font_.get(), size);
    TTF_SetFontStyle(font_.get(), isBold ? TTF_STYLE_BOLD : TTF_STYLE_NORMAL);
    const Owned<SDL_Surface, SDL_FreeSurface> picture(
        TTF_RenderUTF8_Blended(font_.get(), text.c_str(), {255, 255, 255, 255}));
    return Texture(picture ? SDL_CreateTextureFromSurface(renderer_, picture.get()) : nullptr);
}

void Lettering::draw(const Label& label) {
    const Line line(label.text, static_cast<int>(std::lround(std::clamp(label.size, 1.0F, 512.0F))), label.isBold);
    lines_.insert(earlier_.extract(line));
    if (!lines_.contains(line)) lines_.emplace(line, render(line));
    SDL_Texture* const texture = lines_.at(line).get();
    int width = 0;
    int height = 0;
    if (texture == nullptr || SDL_QueryTexture(texture, nullptr, nullptr, &width, &height) != 0) return;

    SDL_FRect box{0, 0, static_cast<float>(width), static_cast<float>(height)};
    const float share = label.align == Label::Align::left ? 0 : label.align == Label::Align::centre ? 0.5F : 1;
    box.x = std::round(label.area.corner.x + (label.area.width - box.w) * share);
    box.y = std::round(label.area.centre().y - box.h / 2);
    SDL_SetTextureColorMod(texture, label.colour.red, label.colour.green, label.colour.blue);
    SDL_SetTextureAlphaMod(texture, label.colour.alpha);
    SDL_RenderCopyF(renderer_, texture, nullptr, &box);
}

} // namespace solaris
