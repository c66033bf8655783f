#pragma once

#include <solaris/error.hpp>
#include <solaris/layers.hpp>
#include <solaris/owned.hpp>

#include <SDL_events.h>
#include <SDL_render.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace solaris {

class Lettering;

class NoDisplay : public Error {
public:
    using Error::Error;
};

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

class Window {
public:
    /// Throws NoDisplay if there is nowhere to open it.
    Window(const std::string& title, const std::filesystem::path& font);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Area screen() const;
    void setTitle(const std::string& title);
    float secondsPerFrame() const;

    /// None for an event that is no input to a game.
    std::optional<InputEvent> translate(const SDL_Event& event);

    Texture makeTexture(std::span<const Colour> pixels, int width) const;
    SDL_Renderer* renderer() const { return renderer_.get(); }
    void draw(const Drawing& drawing);
    void present();

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video();
    };

    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::unique_ptr<Lettering> lettering_;
    Point pointer_;
};

} // namespace solaris
