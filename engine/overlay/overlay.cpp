#include "panels.hpp"
#include "viewport.hpp"

#include <fmt/format.h>

namespace solaris {
namespace editor {
namespace {

class Panels final : public Overlay {
public:
    explicit Panels(Workplace workplace)
        : gui_(*workplace.window, workplace.data / "font.ttf"), bench_(std::move(workplace)) {
        applyTheme();
    }

    Panels(const Panels&) = delete;
    Panels& operator=(const Panels&) = delete;

    ~Panels() override {
        try {
            if (!bench_.isClosed) bench_.session.end(true);
        } catch (const std::exception& error) {
            printWarning(error.what());
        }
    }

    bool take(const SDL_Event& event) override {
        gui_.hear(event);
        const bool endsInput =
            event.type == SDL_KEYDOWN && (event.key.keysym.sym == SDLK_RETURN || event.key.keysym.sym == SDLK_ESCAPE);
        const ImGuiIO& io = ImGui::GetIO();
        if ((event.type == SDL_MOUSEBUTTONUP || endsInput) &&
            (bench_.isEditing() || io.WantCaptureMouse || io.WantTextInput))
            framesToSettle_ = settling;
        switch (event.type) {
        case SDL_QUIT: bench_.later([this] { close(); }); return true;
        case SDL_KEYDOWN: return takeKey(event.key) || io.WantTextInput || hasDialog();
        case SDL_MOUSEWHEEL: return io.WantCaptureMouse;
        case SDL_MOUSEBUTTONDOWN:
            return io.WantCaptureMouse ||
                   (bench_.isEditing() && event.button.button == SDL_BUTTON_LEFT && viewport_.usesLeftButton());
        default: return false;
        }
    }

    bool needsFrame() const override { return gui_.needsFrame() || framesToSettle_ > 0; }

    void drawOnWorld() override {
        gui_.begin();
        if (isCancelled_) Gui::closePopups();
        if (isCancelled_ || !bench_.isEditing()) viewport_.letGo();
        bench_.attempt([&] { drawGizmos(bench_); });
        if (bench_.isEditing()) {
            viewport_.draw();
            palette_.draw(bench_);
        }
        inspector_.draw(bench_);
        drawTopBar(bench_);
        if (bench_.showsConsole) console_.draw();
        if (bench_.showsObjects) grid_.draw(bench_);
        if (bench_.showsHooks) drawHooks(bench_);
        dialogs_.draw(bench_);
        drawStatusBar(bench_, viewport_.pointedAt());
        gui_.end();
    }

    void drawPanels() override {
        gui_.renderWindows();
        if (framesToSettle_ > 0) --framesToSettle_;
    }

    void update() override {
        Session& session = bench_.session;
        bench_.work();
        if (std::exchange(isCancelled_, false)) bench_.attempt([&] { session.dropDraft(); });
        const bool hasMovedOn = std::exchange(activeItem_, Gui::activeItem()) != activeItem_;
        if (hasMovedOn || (activeItem_ == 0 && !ImGui::IsMouseDown(ImGuiMouseButton_Left)))
            bench_.attempt([&] { session.commit(); });
        bench_.attempt([&] { session.follow(); });
        bench_.place().window->setTitle(fmt::format("{}{} - {} - {}", session.mapName(),
                                                    session.hasUnsavedEdits() ? "*" : "",
                                                    toString(bench_.world().mode()), bench_.place().title));
    }

    void endRun(const std::exception* error) override {
        if (error != nullptr) {
            if (bench_.log().empty() || bench_.log().back().text != error->what())
                printWarning(fmt::format("error: {}", error->what()));
            bench_.say(error->what(), ink::bad);
        }
        if (!bench_.isEditing()) setMode(Mode::edit);
    }

    bool isClosed() const override { return bench_.isClosed; }

private:
    /// A window that has just appeared takes this many frames to find its size and get the keyboard.
    static constexpr int settling = 3;

    bool hasDialog() const { return bench_.dialog != Dialog::none || !bench_.session.recoverable().empty(); }
    void setMode(Mode mode) {
        bench_.later([this, mode] { bench_.session.setMode(mode); });
    }

    void close() {
        bench_.attempt([&] { bench_.session.commit(); });
        if (bench_.session.hasUnsavedEdits()) {
            bench_.dialog = Dialog::close;
            return;
        }
        bench_.attempt([&] { bench_.session.end(false); });
        bench_.isClosed = true;
    }

    bool takeKey(const SDL_KeyboardEvent& event) {
        const bool hasControl = (event.keysym.mod & KMOD_CTRL) != 0;
        const std::string key = fmt::format("{}{}{}", hasControl ? "Ctrl+" : "",
                                            hasControl && (event.keysym.mod & KMOD_SHIFT) != 0 ? "Shift+" : "",
                                            SDL_GetKeyName(event.keysym.sym));
        if (key == "Escape" && !hasDialog()) isCancelled_ = true;
        const bool isBusy = ImGui::GetIO().WantTextInput || Gui::hasPopup();
        const bool isTaken = !hasDialog() && (takeAnywhere(key) || (!isBusy && takeInWorld(key)));
        if (isTaken) framesToSettle_ = settling;
        return isTaken;
    }

    bool takeAnywhere(const std::string& key) {
        const std::map<std::string, std::function<void()>> shortcuts{
            {"F2", [&] { bench_.showsObjects = !bench_.showsObjects; }},
            {"F3", [&] { bench_.showsHooks = !bench_.showsHooks; }},
            {"F4", [&] { console_.focus(); }},
            {"F5", [&] { setMode(Mode::edit); }},
            {"F6", [&] { setMode(Mode::play); }},
            {"F7", [&] { setMode(Mode::debug); }},
            {"Ctrl+S", [&] { bench_.save(); }},
            {"Ctrl+N", [&] { bench_.dialog = Dialog::create; }},
            {"Ctrl+O", [&] { bench_.dialog = Dialog::open; }},
            {"Ctrl+Q", [&] { bench_.later([this] { close(); }); }}};
        if (shortcuts.contains(key)) shortcuts.at(key)();
        return shortcuts.contains(key);
    }

    bool takeInWorld(const std::string& key) {
        const bool isSlash = key == "/" || key == "`";
        if (isSlash) console_.focus();
        if (isSlash || !bench_.isEditing()) return isSlash;
        const auto redo = [&] { bench_.later([this] { bench_.session.redo(); }); };
        const std::map<std::string, std::function<void()>> shortcuts{
            {"1", [&] { bench_.tool = Tool::select; }},
            {"2", [&] { bench_.tool = Tool::place; }},
            {"3", [&] { bench_.tool = Tool::paint; }},
            {"4", [&] { bench_.tool = Tool::erase; }},
            {"Escape", [&] { bench_.tool = Tool::select; }},
            {"F", [&] { bench_.lookAtSelected(); }},
            {"Delete",
             [&] {
                 if (bench_.selectedInMap() != nullptr) bench_.remove(bench_.selectedInMap()->id);
             }},
            {"Ctrl+D", [&] { bench_.duplicate(); }},
            {"Ctrl+Z", [&] { bench_.later([this] { bench_.session.undo(); }); }},
            {"Ctrl+Y", redo},
            {"Ctrl+Shift+Z", redo}};
        if (shortcuts.contains(key)) shortcuts.at(key)();
        return shortcuts.contains(key);
    }

    Gui gui_;
    Bench bench_;
    Viewport viewport_{bench_};
    Palette palette_;
    Inspector inspector_;
    ConsolePanel console_{bench_};
    SOL_ONLY(introspection) ObjectGrid grid_;
    Dialogs dialogs_;
    ImGuiID activeItem_ = 0;
    bool isCancelled_ = false; // by Escape, in this frame
    int framesToSettle_ = settling;
};

} // namespace
} // namespace editor

std::unique_ptr<Overlay> makeOverlay(Workplace workplace) {
    return std::make_unique<editor::Panels>(std::move(workplace));
}

} // namespace solaris
