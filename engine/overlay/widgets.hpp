#pragma once

// The editor's look, and controls for text that a user wrote. ImGui's own would read `%s` and `##` in it.

#include <solaris/colour.hpp>
#include <solaris/editor/namespaces.hpp>
#include <solaris/layers.hpp>

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>

namespace solaris::editor {

namespace ink {
inline constexpr Colour plain = rgb(0xe6e9ef);
inline constexpr Colour dim = rgb(0x98a2b3);
inline constexpr Colour accent = rgb(0xffc857);
inline constexpr Colour good = rgb(0x8fd18a);
inline constexpr Colour bad = rgb(0xff8a80);
inline constexpr Colour unshipped = rgb(0xc9a7ff);
} // namespace ink

inline constexpr float topBarHeight = 44;
inline constexpr float statusBarHeight = 28;
inline constexpr float paletteWidth = 204;
inline constexpr float inspectorWidth = 328;
inline constexpr float rowHeight = 22;

void applyTheme();

inline ImU32 packed(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

inline ImVec2 toVec(Point point) {
    return {point.x, point.y};
}

/// A window that stays where it is put. With no width or height it fits what it holds.
void beginPanel(const char* name, ImVec2 at, ImVec2 size, ImVec2 pivot = {}, ImGuiWindowFlags flags = 0);

/// One that the user may move and close. It first appears over the world. End either with ImGui::End.
bool beginWindow(const char* title, bool& isOpen, ImVec2 size, ImGuiWindowFlags flags = 0);

void text(std::string_view words, Colour colour = ink::plain);
void paragraph(std::string_view words, Colour colour = ink::plain);
void heading(std::string_view words);
/// Of the last control.
void tip(std::string_view words);

/// Cut off at `width`.
void drawText(ImDrawList& list, ImVec2 at, std::string_view words, Colour colour, float width);
/// Small text on a dark plate, over the world, with the middle of its lower edge at `at`.
void drawPlate(Point at, std::string_view words, Colour colour);

bool button(const char* label, bool isEnabled = true, float width = 0);
bool toggle(const char* label, bool isOn, float width = 0);
/// One line of a list. `drawPicture` fills a square before the words.
bool row(int id, std::string_view words, bool isChosen, const std::function<void(ImVec2, float)>& drawPicture = {},
         float width = 0);
bool textField(const char* id, std::string& value, const char* hint = "");
/// A key that is held repeats.
bool isKeyPressed(ImGuiKey key);
bool isReturnPressed();
/// Opens a list to choose from; end it with ImGui::EndCombo.
bool beginChoice(const char* id, std::string_view chosen, Colour colour = ink::plain);

/// Draws only those of the rows that are in view.
void forRowsInView(std::size_t count, const std::function<void(std::size_t)>& drawRow);

} // namespace solaris::editor
