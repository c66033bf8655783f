#pragma once

#include <solaris/window.hpp>

#include <SDL_ttf.h>

#include <map>
#include <tuple>
#include <utility>

namespace solaris {

/// Draws text at its own size and on whole pixels, and keeps each line for as long as every frame asks for it.
class Lettering {
public:
    Lettering(SDL_Renderer* renderer, const std::filesystem::path& font);
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;
    ~Lettering();

    void draw(const Label& label);
    void endFrame() { earlier_ = std::exchange(lines_, {}); }

private:
    using Line = std::tuple<std::string, int, bool>; // text, size, and whether it is bold

    Texture render(const Line& line) const;

    SDL_Renderer* renderer_;
    Owned<TTF_Font, TTF_CloseFont> font_;
    std::map<Line, Texture> lines_;
    std::map<Line, Texture> earlier_;
};

} // namespace solaris
