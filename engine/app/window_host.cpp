#include "host.hpp"

#include <solaris/scene.hpp>
#include <solaris/speaker.hpp>
#include <solaris/window.hpp>

#include <fmt/format.h>

#include <chrono>
#include <thread>

namespace solaris {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// After a longer stall the game slows down, rather than spend the next frame catching up.
constexpr float longestFrame = 0.25F;

class WindowHost final : public Host, private Renderer {
public:
    explicit WindowHost(WindowSettings settings)
        : settings_(std::move(settings)), window_(settings_.presentation.title, settings_.data / "font.ttf"),
          speaker_(settings_.data), scene_(settings_.presentation) {}

    GameSettings settingsFor(WorldSettings world) override {
        return {.world = std::move(world), .renderer = this, .audio = &speaker_};
    }

    void run(Run& run) override {
        game_ = run.game;
        if (!game_->states().hasStates()) game_->camera() = framing(game_->world());
        SOL_EDITOR_ONLY std::unique_ptr<Overlay> overlay;
        SOL_EDITOR_BLOCK {
            if (settings_.makeOverlay) overlay = settings_.makeOverlay(*game_, window_, scene_);
            overlay_ = overlay.get();
        }
        input_ = {{.kind = InputEvent::Kind::resize, .pointer = {screen().width, screen().height}}};
        for (Clock::time_point before = Clock::now(); !isClosed_ && !run.isOver();) {
            const Clock::time_point now = Clock::now();
            pollEvents();
            guarded([&] { tickFor(run, std::min(Seconds(now - before).count(), longestFrame)); });
            guarded([&] { game_->states().render(); });
            SOL_EDITOR_BLOCK {
                if (overlay_ != nullptr) overlay_->update();
                if (overlay_ != nullptr) isClosed_ = overlay_->isClosed();
            }
            // For a screen that does not make `present` wait.
            std::this_thread::sleep_until(now + 0.9F * Seconds(window_.secondsPerFrame()));
            // Edit shows nothing new until something is done.
            if (game_->world().mode() == Mode::edit && !overlayNeedsFrame()) SDL_WaitEventTimeout(nullptr, 100);
            before = now;
        }
    }

private:
    /// With an editor, an error ends only the run.
    void guarded(const std::function<void()>& work) {
        try {
            work();
        } catch ([[maybe_unused]] const std::exception& error) {
            SOL_EDITOR_BLOCK {
                if (overlay_ != nullptr) {
                    overlay_->endRun(&error);
                    return;
                }
            }
            throw;
        }
    }

    SOL_EDITOR_ONLY_OR(false) bool overlayNeedsFrame() const { return overlay_ != nullptr && overlay_->needsFrame(); }
    SOL_EDITOR_ONLY_OR(false) bool overlayTakes(const SDL_Event& event) { return overlay_ != nullptr && overlay_->take(event); }

    void pollEvents() {
        for (SDL_Event event; !overlayNeedsFrame() && SDL_PollEvent(&event) != 0;) {
            const std::optional<InputEvent> input = window_.translate(event);
            if (overlayTakes(event)) continue;
            if (event.type == SDL_QUIT) isClosed_ = true;
            if (!input) continue;
            if (!game_->states().hasStates()) panAndZoom_.handle(*input, game_->camera(), screen());
            const bool isStale = !input_.empty() && input_.back().kind == InputEvent::Kind::move &&
                                 input->kind == InputEvent::Kind::move;
            if (isStale) input_.pop_back();
            input_.push_back(*input);
        }
    }

    void tickFor(Run& run, float seconds) {
        for (owed_ += seconds; owed_ >= game_->secondsPerTick() && !isClosed_ && !run.isOver();) {
            owed_ -= game_->secondsPerTick();
            const bool hadStates = game_->states().hasStates();
            scene_.beforeTick(game_->camera());
            run.tick(std::exchange(input_, {}));
            if (!hadStates || game_->states().hasStates() || run.replay != nullptr) continue;
            isClosed_ = true;
            SOL_EDITOR_BLOCK {
                if (overlay_ != nullptr) overlay_->endRun(nullptr);
            }
        }
    }

    bool isReady() const override { return game_ != nullptr; }
    Area screen() const override { return window_.screen(); }
    void draw(const Drawing& drawing) override { window_.draw(drawing); }

    /// The world is what every layer is drawn over.
    void clear() override {
        window_.draw(Panel{.area = screen(), .colour = settings_.presentation.sky});
        const float progress =
            game_->world().mode() == Mode::edit ? 1 : std::min(owed_ / game_->secondsPerTick(), 1.0F);
        guarded([&] { drawQuads(scene_.compose(game_->world(), game_->camera(), screen(), progress)); });
        SOL_EDITOR_BLOCK {
            if (overlay_ != nullptr) overlay_->drawOnWorld();
        }
    }

    void drawQuads(const std::vector<Quad>& quads) {
        const BlockAtlas& atlas = scene_.atlas();
        if (std::exchange(revision_, atlas.revision()) != atlas.revision())
            atlas_ = window_.makeTexture(atlas.pixels(), BlockAtlas::side);
        const int count = static_cast<int>(quads.size());
        for (int quad = static_cast<int>(corners_.size()) / 6; quad < count; ++quad) {
            for (const int corner : {0, 1, 2, 0, 2, 3}) corners_.push_back(4 * quad + corner);
        }
        static_assert(sizeof(Vertex) == sizeof(SDL_Vertex));
        SDL_RenderGeometry(window_.renderer(), atlas_.get(), reinterpret_cast<const SDL_Vertex*>(quads.data()),
                           4 * count, corners_.data(), 6 * count);
    }

    void present() override {
        SOL_EDITOR_BLOCK {
            if (overlay_ != nullptr) overlay_->drawPanels();
        }
        window_.present();
    }

    WindowSettings settings_;
    Window window_;
    Speaker speaker_;
    Scene scene_;
    Texture atlas_;
    std::size_t revision_ = 0;
    std::vector<int> corners_;
    Game* game_ = nullptr;
    SOL_EDITOR_ONLY Overlay* overlay_ = nullptr;
    PanAndZoom panAndZoom_;
    std::vector<InputEvent> input_; // for the next tick
    float owed_ = 0;                // seconds that have passed, and that no tick has covered yet
    bool isClosed_ = false;
};

} // namespace

std::unique_ptr<Host> makeWindowHost(WindowSettings settings) {
    try {
        return std::make_unique<WindowHost>(std::move(settings));
    } catch (const NoDisplay& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return nullptr;
    }
}

} // namespace solaris
