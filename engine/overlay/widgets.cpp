#include "widgets.hpp"

#include "gui.hpp"

#include <imgui_stdlib.h>

#include <cfloat>
#include <cmath>

namespace solaris::editor {
namespace {

constexpr Colour chosen = rgb(0x3574b8);

ImVec2 sizeOf(const ImFont& font, std::string_view words) {
    return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, words.data(), words.data() + words.size());
}

} // namespace

void applyTheme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.CellPadding = {3, 3};
    style.FrameRounding = style.PopupRounding = style.GrabRounding = 4;
    style.ScrollbarSize = 11;
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(colour));
    };
    paint(ink::plain, {ImGuiCol_Text});
    paint(ink::dim, {ImGuiCol_TextDisabled});
    paint(ink::accent, {ImGuiCol_CheckMark});
    paint(rgb(0x1f242e), {ImGuiCol_WindowBg});
    paint(rgb(0x262c38), {ImGuiCol_PopupBg});
    paint(rgb(0x141820), {ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg});
    paint(rgb(0x2b3341), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TableHeaderBg});
    paint(rgb(0x343d4e),
          {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(rgb(0x44516a), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    paint(chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
    paint(rgb(0x0a0c10, 160), {ImGuiCol_ModalWindowDimBg});
}

void beginPanel(const char* name, ImVec2 at, ImVec2 size, ImVec2 pivot, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

bool beginWindow(const char* title, bool& isOpen, ImVec2 size, ImGuiWindowFlags flags) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float left =
        std::min((screen.x + paletteWidth - inspectorWidth - size.x) / 2, screen.x - inspectorWidth - size.x);
    // A taller one starts lower, so that it leaves the title of a shorter one in view.
    ImGui::SetNextWindowPos({std::max(left, 0.0F), topBarHeight + std::max(size.y / 2 - 160, 16.0F)}, ImGuiCond_Once);
    ImGui::SetNextWindowSize(size, ImGuiCond_Once);
    return ImGui::Begin(title, &isOpen, flags | ImGuiWindowFlags_NoCollapse);
}

void text(std::string_view words, Colour colour) {
    if (words.empty()) words = "";
    Gui::need(words);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, Colour colour) {
    ImGui::PushTextWrapPos();
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
    ImGui::Spacing();
    ImGui::PushFont(Gui::smallFont());
    text(words, ink::dim);
    ImGui::PopFont();
}

void tip(std::string_view words) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(420);
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void drawText(ImDrawList& list, ImVec2 at, std::string_view words, Colour colour, float width) {
    if (words.empty()) return;
    Gui::need(words);
    const ImVec4 clip{at.x, at.y, at.x + width, at.y + ImGui::GetFontSize()};
    list.AddText(nullptr, 0, at, packed(colour), words.data(), words.data() + words.size(), 0, &clip);
}

void drawPlate(Point at, std::string_view words, Colour colour) {
    if (words.empty()) return;
    Gui::need(words);
    const ImFont& font = *Gui::smallFont();
    const ImVec2 size = sizeOf(font, words);
    const ImVec2 corner{std::round(at.x - size.x / 2), std::round(at.y - size.y - 3)};
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({corner.x - 5, corner.y - 3}, {corner.x + size.x + 5, corner.y + size.y + 3},
                       packed(rgb(0x141820, 215)), 3);
    list.AddText(&font, font.FontSize, corner, packed(colour), words.data(), words.data() + words.size());
}

bool button(const char* label, bool isEnabled, float width) {
    ImGui::BeginDisabled(!isEnabled);
    const bool isPressed = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    return isPressed;
}

bool toggle(const char* label, bool isOn, float width) {
    if (isOn) {
        ImGui::PushStyleColor(ImGuiCol_Button, packed(chosen));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(shaded(chosen, 1.15F)));
    }
    const bool isPressed = button(label, true, width);
    ImGui::PopStyleColor(isOn ? 2 : 0);
    return isPressed;
}

bool row(int id, std::string_view words, bool isChosen, const std::function<void(ImVec2, float)>& drawPicture,
         float width) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float indent = drawPicture ? rowHeight + 8 : 0;
    if (width == 0) width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(id);
    const bool isPressed = ImGui::Selectable("##row", isChosen, 0, {width, rowHeight});
    ImGui::PopID();
    if (drawPicture) drawPicture(at, rowHeight);
    drawText(*ImGui::GetWindowDrawList(), {at.x + indent, at.y + 3}, words, ink::plain, width - indent);
    return isPressed;
}

bool textField(const char* id, std::string& value, const char* hint) {
    const bool isChanged = ImGui::InputTextWithHint(id, hint, &value);
    Gui::need(value);
    return isChanged;
}

bool isKeyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
}

bool isReturnPressed() {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false) ||
           ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter), false);
}

bool beginChoice(const char* id, std::string_view chosenWords, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float width = ImGui::CalcItemWidth();
    ImGui::SetNextWindowSizeConstraints({std::max(width, 260.0F), 0}, {std::max(width, 260.0F), 380});
    const bool isOpen = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_PopupAlignLeft);
    drawText(list, {at.x + padding.x, at.y + padding.y}, chosenWords, colour,
             width - padding.x - ImGui::GetFrameHeight());
    return isOpen;
}

void forRowsInView(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            drawRow(static_cast<std::size_t>(index));
    }
}

} // namespace solaris::editor
