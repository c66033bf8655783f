#include "panels.hpp"

#include <imgui_stdlib.h>

#include <cfloat>
#include <sstream>

namespace solaris::editor {

namespace {

/// The font's letters differ in width, so what spaces line up in a terminal is lined up here.
void drawMessage(const Message& message) {
    constexpr std::size_t mostLines = 200;
    std::istringstream lines(message.text);
    std::string line;
    for (std::size_t count = 0; count < mostLines && std::getline(lines, line); ++count) {
        const std::size_t gap = line.find("  ", line.find_first_not_of(' '));
        const std::size_t rest = line.find_first_not_of(' ', gap);
        if (line.starts_with('/') && rest != std::string::npos) {
            text(line.substr(0, gap), message.colour);
            ImGui::SameLine(std::max(ImGui::GetItemRectSize().x + 12, 220.0F));
            line.erase(0, rest);
        }
        paragraph(line, message.colour);
    }
    if (std::getline(lines, line)) text("… and more; --headless --command prints all", ink::dim);
}

} // namespace

void ConsolePanel::focus() {
    bench_->showsConsole = true;
    wantsKeyboard_ = true;
}

std::string ConsolePanel::introspect(std::string_view search) {
    bench_->showsObjects = true;
    bench_->showsConsole = false;
    bench_->objectSearch = search;
    return {};
}

void ConsolePanel::assist(ImGuiInputTextCallbackData& field) {
    std::string line = field.Buf;
    if (field.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
        line = complete(line, maps_);
    } else if (field.EventFlag == ImGuiInputTextFlags_CallbackHistory) {
        if (field.EventKey == ImGuiKey_UpArrow && recalled_ > 0) --recalled_;
        if (field.EventKey == ImGuiKey_DownArrow && recalled_ < history_.size()) ++recalled_;
        line = recalled_ < history_.size() ? history_[recalled_] : "";
    }
    // The slash is there already, for whoever leaves it out or types it again.
    line = "/" + line.substr(std::min(line.find_first_not_of("/`"), line.size()));
    if (line == field.Buf) return;
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, line.c_str());
}

void ConsolePanel::submit() {
    wantsKeyboard_ = true;
    const std::string line = std::exchange(line_, {});
    if (line.size() < 2) return;
    std::erase(history_, line);
    history_.push_back(line);
    recalled_ = history_.size();
    bench_->say(line, ink::dim);
    bench_->later([this, line] {
        std::string answer = runCommand(*this, line);
        if (answer.ends_with('\n')) answer.pop_back();
        if (!answer.empty()) bench_->say(std::move(answer));
    });
}

void ConsolePanel::draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float left = bench_->isEditing() ? paletteWidth : 0;
    const float right = bench_->isEditing() ? inspectorWidth : 0;
    beginPanel("console", {left, screen.y - (bench_->isEditing() ? statusBarHeight : 0)},
               {screen.x - left - right, 250}, {0, 1});
    if (ImGui::IsWindowAppearing() || wantsKeyboard_) {
        wantsKeyboard_ = true;
        bench_->attempt([&] { maps_ = bench_->session.mapNames(); });
    }
    ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing() - ImGui::GetTextLineHeightWithSpacing()});
    for (const Message& message : bench_->log()) drawMessage(message);
    if (!bench_->log().empty() && std::exchange(shownUpTo_, bench_->log().back().time) != shownUpTo_)
        ImGui::SetScrollHereY(1);
    ImGui::EndChild();

    std::string offers;
    for (const std::string& each : completionsOf(line_, maps_)) offers += each + "    ";
    text(offers, ink::dim);
    if (std::exchange(wantsKeyboard_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const auto callback = [](ImGuiInputTextCallbackData* field) {
        static_cast<ConsolePanel*>(field->UserData)->assist(*field);
        return 0;
    };
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_CallbackHistory |
                                          ImGuiInputTextFlags_CallbackAlways;
    if (ImGui::InputTextWithHint("##line", "Tab completes, Up recalls, Esc closes", &line_, flags, callback, this))
        submit();
    Gui::need(line_);
    if (ImGui::IsItemDeactivated() && isKeyPressed(ImGuiKey_Escape)) bench_->showsConsole = false;
    ImGui::End();
}

} // namespace solaris::editor
