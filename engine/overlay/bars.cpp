#include "panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace solaris::editor {
namespace {

constexpr ImGuiWindowFlags barFlags = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
constexpr float modeWidth = 66;

void drawStep(Bench& bench, const char* label, const std::vector<Step>& steps, std::string_view keys,
              void (Session::*take)()) {
    ImGui::SameLine();
    if (button(label, !steps.empty())) bench.later([&bench, take] { (bench.session.*take)(); });
    tip(fmt::format("{} {} ({})", label, steps.empty() ? "nothing" : "the " + steps.back().label(), keys));
}

void drawFileButtons(Bench& bench) {
    if (button("New")) bench.dialog = Dialog::create;
    tip("Make a map (Ctrl+N)");
    ImGui::SameLine();
    if (button("Open")) bench.dialog = Dialog::open;
    tip("Open another map (Ctrl+O)");
    ImGui::SameLine();
    if (button("Save", bench.session.hasUnsavedEdits())) bench.save();
    tip("Save every map that has edits (Ctrl+S)");
    ImGui::SameLine();
    ImGui::Dummy({6, 0});
    drawStep(bench, "Undo", bench.session.history().done, "Ctrl+Z", &Session::undo);
    drawStep(bench, "Redo", bench.session.history().undone, "Ctrl+Y", &Session::redo);
}

void drawModes(Bench& bench) {
    for (const auto& [mode, label, help] :
         {std::tuple(Mode::edit, "Edit", "Stop, and show the map as it is stored (F5)"),
          {Mode::play, "Play", "Run the map as a player sees it (F6)"},
          {Mode::debug, "Debug", "Run the map with its gizmos (F7)"}}) {
        if (mode != Mode::edit) ImGui::SameLine(0, 2);
        if (toggle(label, bench.world().mode() == mode, modeWidth))
            bench.later([&bench, wanted = mode] { bench.session.setMode(wanted); });
        tip(help);
    }
}

void drawToggle(const char* label, bool& isOn, std::string_view help) {
    if (toggle(label, isOn, 78)) isOn = !isOn;
    tip(help);
    ImGui::SameLine();
}

std::string_view hintFor(Tool tool) {
    constexpr std::array hints{"Click a head to select it, drag it to move it, right-click it to see all objects. Drag "
                               "to pan, scroll to zoom.",
                               "Click to place the prefab. Click a head to stack on it. Right-drag to pan.",
                               "Click or drag to lay blocks. Hold Shift to paint over them. Right-drag to pan.",
                               "Click or drag to take blocks away. Right-drag to pan."};
    return hints.at(static_cast<std::size_t>(tool));
}

void drawLatestMessage(const Bench& bench, ImVec2 screen) {
    if (bench.log().empty() || bench.showsConsole) return;
    const Message& latest = bench.log().back();
    const bool isFromConsole = latest.colour == ink::dim || latest.colour == ink::plain;
    if (isFromConsole || ImGui::GetTime() - latest.time > (latest.colour == ink::bad ? 12 : 2)) return;
    // As a tooltip, it is above a dialog too.
    beginPanel("message", {screen.x / 2, screen.y - statusBarHeight - 12}, {}, {0.5F, 1},
               ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PushTextWrapPos(600);
    text(latest.text, latest.colour);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

} // namespace

void drawTopBar(Bench& bench) {
    const float width = ImGui::GetIO().DisplaySize.x;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {9, 9});
    if (bench.isEditing()) {
        beginPanel("top", {}, {width, topBarHeight}, {}, barFlags);
        drawFileButtons(bench);
        ImGui::SameLine(width / 2 - 1.5F * modeWidth - 2);
        drawModes(bench);
        ImGui::SameLine(width - 3 * 84 - 3);
        SOL_BLOCK(introspection) {
            drawToggle("Objects", bench.showsObjects, "Every live object (F2)");
        }
        drawToggle("Hooks", bench.showsHooks, "What each class registers, and what production strips from it (F3)");
        drawToggle("Console", bench.showsConsole, "Commands and messages (F4 or /)");
    } else {
        // The rest of the screen is the game's.
        beginPanel("modes", {width / 2, 0}, {3 * modeWidth + 22, topBarHeight}, {0.5F, 0}, barFlags);
        drawModes(bench);
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

void drawStatusBar(Bench& bench, std::string_view pointedAt) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    drawLatestMessage(bench, screen);
    if (!bench.isEditing()) return;
    constexpr float placeWidth = 220;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {0, 0});
    beginPanel("status", {0, screen.y - statusBarHeight}, {screen.x, statusBarHeight}, {}, barFlags);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float line = screen.y - statusBarHeight + 6;
    drawText(list, {12, line}, hintFor(bench.tool), ink::dim, screen.x - placeWidth - 24);
    drawText(list, {screen.x - placeWidth, line}, pointedAt, ink::plain, placeWidth);
    ImGui::End();
    ImGui::PopStyleVar();
}

} // namespace solaris::editor
