#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/window.hpp>

#include <imgui.h>

#include <chrono>
#include <string_view>

namespace solaris::editor {

/// Dear ImGui on a Window.
class Gui {
public:
    Gui(Window& window, std::filesystem::path font);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void hear(const SDL_Event& event);
    /// ImGui sees only the state of a key at each frame, so a press and its release need a frame each.
    bool needsFrame() const { return needsFrame_; }

    void begin();
    /// It renders only the background. The windows wait, so that something else can be drawn between the two.
    void end();
    void renderWindows() const;

    /// Has the letters of this text in the fonts from the next frame on.
    static void need(std::string_view text);
    static ImFont* smallFont() { return ImGui::GetIO().Fonts->Fonts.back(); }
    /// The control that is being typed in or dragged, or 0.
    static ImGuiID activeItem();
    static bool hasPopup() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }
    static void closePopups();

private:
    void hearKey(const SDL_KeyboardEvent& key);
    void buildFonts();
    void render(const ImDrawList& list) const;

    Window* window_;
    std::filesystem::path font_;
    Texture letters_;
    ImFontGlyphRangesBuilder wanted_;
    ImVector<ImU32> built_;
    Owned<char, SDL_free> clipboard_;
    std::chrono::steady_clock::time_point lastFrame_ = std::chrono::steady_clock::now();
    bool needsFrame_ = false;
};

} // namespace solaris::editor
