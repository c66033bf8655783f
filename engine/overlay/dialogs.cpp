#include "panels.hpp"

#include <solaris/editor/introspection.hpp>

#include <fmt/format.h>

#include <cfloat>

namespace solaris::editor {
namespace {

/// Shows it for as long as it is wanted.
void modal(const char* title, bool isWanted, const std::function<void()>& drawBody) {
    if (isWanted && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.3F}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({420, 0});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return;
    isWanted ? drawBody() : ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

/// The button that Return presses.
bool mainButton(const char* label) {
    ImGui::Spacing();
    return toggle(label, true, 128) || isReturnPressed();
}

bool nextButton(const char* label) {
    ImGui::SameLine();
    return button(label, true, 128);
}

/// If it fails, the dialog stays.
void finish(Bench& bench, std::function<void()> action) {
    bench.later([&bench, action = std::move(action)] {
        action();
        bench.dialog = Dialog::none;
    });
}

void drawClose(Bench& bench) {
    paragraph(fmt::format("There are unsaved edits to: {}.", listOf(bench.world().unsavedMaps())));
    const auto close = [&](bool saves) {
        finish(bench, [&bench, saves] {
            if (saves) bench.session.save();
            bench.session.end(false);
            bench.isClosed = true;
        });
    };
    if (mainButton("Save and close")) close(true);
    if (nextButton("Discard")) close(false);
    if (nextButton("Cancel")) bench.dialog = Dialog::none;
}

void drawRecover(Bench& bench) {
    const std::string map = bench.session.recoverable().front();
    paragraph(fmt::format("The editor ended with unsaved edits to the map '{}'. Recovering them is an edit that you "
                          "can undo, and changes no file until you save.",
                          map));
    if (mainButton("Recover")) bench.later([&bench, map] { bench.session.recover(map); });
    if (nextButton("Discard")) bench.later([&bench, map] { bench.session.discardRecovery(map); });
}

} // namespace

void Dialogs::drawCreate(Bench& bench) {
    if (ImGui::IsWindowAppearing()) {
        name_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    textField("##name", name_, "Name");
    drawTerrain(terrain_);
    if (mainButton("Create")) finish(bench, [this, &bench] { bench.session.create(name_, terrain_); });
    if (nextButton("Cancel")) bench.dialog = Dialog::none;
}

void Dialogs::drawOpen(Bench& bench) {
    if (ImGui::IsWindowAppearing()) bench.attempt([&] { maps_ = bench.session.mapNames(); });
    list_.drawField();
    std::vector<std::string> shown = maps_;
    std::erase_if(shown, [&](const std::string& map) { return !holds(map, list_.search()); });
    ImGui::BeginChild("maps", {0, 200});
    std::optional<std::size_t> chosen = list_.drawRows(
        shown.size(), [&](std::size_t index) { return row(static_cast<int>(index), shown[index], false); });
    ImGui::EndChild();
    if (mainButton("Open") && !shown.empty()) chosen = list_.marked();
    if (chosen) finish(bench, [&bench, map = shown[*chosen]] { bench.session.open(map); });
    if (nextButton("Cancel")) bench.dialog = Dialog::none;
}

void Dialogs::draw(Bench& bench) {
    if (isKeyPressed(ImGuiKey_Escape)) bench.dialog = Dialog::none;
    modal("New map", bench.dialog == Dialog::create, [&] { drawCreate(bench); });
    modal("Open a map", bench.dialog == Dialog::open, [&] { drawOpen(bench); });
    modal("Save before closing?", bench.dialog == Dialog::close, [&] { drawClose(bench); });
    modal("Recover edits?", bench.dialog == Dialog::none && !bench.session.recoverable().empty(),
          [&] { drawRecover(bench); });
}

} // namespace solaris::editor
