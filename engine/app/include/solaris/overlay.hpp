#pragma once

#include <solaris/app.hpp>

#include <exception>
#include <filesystem>
#include <memory>

union SDL_Event;

namespace solaris {

class Scene;
class Window;

/// What the editor is given to work with. All of it outlives the editor.
struct SOL_EDITOR_ONLY Workplace {
    Game* game;
    Window* window;
    const Scene* scene;
    std::filesystem::path data; ///< the game's maps and assets
    std::string title;
    std::string map;
    SetUp setUp;
};

/// All that a window knows of the editor that is drawn over it.
class SOL_EDITOR_ONLY Overlay {
public:
    virtual ~Overlay() = default;

    /// False if the event is for the game.
    virtual bool take(const SDL_Event& event) = 0;
    /// Whether the events that wait must stay until it has drawn again.
    virtual bool needsFrame() const = 0;
    /// A frame is these two, with the game's layers between them.
    virtual void drawOnWorld() = 0;
    virtual void drawPanels() = 0;
    /// Does what was asked for while it drew.
    virtual void update() = 0;

    /// The run is over, by its own wish or with this error.
    virtual void endRun(const std::exception* error) = 0;
    virtual bool isClosed() const = 0;
};

/// Defined by the target Solaris::overlay.
SOL_EDITOR_ONLY std::unique_ptr<Overlay> makeOverlay(Workplace workplace);

} // namespace solaris
