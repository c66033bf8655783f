#include "lettering.hpp"

#include <solaris/window.hpp>

#include <SDL.h>
#include <fmt/format.h>

namespace solaris {
namespace {

constexpr int narrowest = 960;
constexpr int lowest = 540;

[[noreturn]] void failToOpen(std::string_view cause) {
    throw NoDisplay(fmt::format("cannot open a window: {}; run the game on a desktop, or with --headless", cause));
}

std::optional<std::string_view> nameOfButton(int button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return InputEvent::leftButton;
    case SDL_BUTTON_RIGHT: return InputEvent::rightButton;
    case SDL_BUTTON_MIDDLE: return InputEvent::middleButton;
    default: return std::nullopt;
    }
}

Point pointOf(int x, int y) {
    return {.x = static_cast<float>(x), .y = static_cast<float>(y)};
}

} // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) failToOpen("there is no display");
    // With no display, SDL would go on with a window that nobody can see.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        SDL_Quit();
        failToOpen("there is no display");
    }
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(const std::string& title, const std::filesystem::path& font)
    : window_(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               static_cast<int>(usualScreen.width), static_cast<int>(usualScreen.height),
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN)) {
    if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_) failToOpen(SDL_GetError());
    lettering_ = std::make_unique<Lettering>(renderer_.get(), font);
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetWindowMinimumSize(window_.get(), narrowest, lowest);
    SDL_ShowWindow(window_.get());
}

Window::~Window() = default;

Area Window::screen() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {.width = static_cast<float>(width), .height = static_cast<float>(height)};
}

void Window::setTitle(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

float Window::secondsPerFrame() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return 1 / static_cast<float>(std::max(mode.refresh_rate, 60));
}

std::optional<InputEvent> Window::translate(const SDL_Event& event) {
    using Kind = InputEvent::Kind;
    const auto input = [&](Kind kind, std::string_view key) {
        return InputEvent{.kind = kind, .key = std::string(key), .pointer = pointer_};
    };
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat != 0) break;
        return input(event.type == SDL_KEYDOWN ? Kind::press : Kind::release, SDL_GetKeyName(event.key.keysym.sym));
    case SDL_MOUSEMOTION: pointer_ = pointOf(event.motion.x, event.motion.y); return input(Kind::move, "");
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        pointer_ = pointOf(event.button.x, event.button.y);
        if (const auto name = nameOfButton(event.button.button))
            return input(event.type == SDL_MOUSEBUTTONDOWN ? Kind::press : Kind::release, *name);
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y == 0) break;
        return input(Kind::press, event.wheel.y > 0 ? InputEvent::wheelUp : InputEvent::wheelDown);
    case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_SIZE_CHANGED) break;
        return InputEvent{.kind = Kind::resize, .pointer = pointOf(event.window.data1, event.window.data2)};
    default: break;
    }
    return std::nullopt;
}

Texture Window::makeTexture(std::span<const Colour> pixels, int width) const {
    Texture texture(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width,
                                      static_cast<int>(pixels.size()) / width));
    if (!texture) throw Error(fmt::format("cannot make a texture: {}", SDL_GetError()));
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), width * static_cast<int>(sizeof(Colour)));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

void Window::draw(const Drawing& drawing) {
    if (const auto* const label = std::get_if<Label>(&drawing)) {
        lettering_->draw(*label);
        return;
    }
    const auto& [area, colour] = std::get<Panel>(drawing);
    const SDL_FRect box{area.corner.x, area.corner.y, area.width, area.height};
    SDL_SetRenderDrawColor(renderer(), colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRectF(renderer(), &box);
}

void Window::present() {
    SDL_RenderPresent(renderer());
    lettering_->endFrame();
}

} // namespace solaris
