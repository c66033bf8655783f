#include "search_list.hpp"

#include <cfloat>

namespace solaris::editor {
namespace {

void scrollToRow(std::size_t index) {
    const float pitch = rowHeight + ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetScrollY(ImGui::GetCursorPosY() + pitch * static_cast<float>(index) - ImGui::GetWindowHeight() / 2);
}

} // namespace

bool SearchList::drawField() {
    const bool isNew = ImGui::IsWindowAppearing();
    if (isNew) {
        search_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool isChanged = textField("##search", search_, "Search") || isNew;
    if (isChanged) marked_ = 0;
    isFresh_ = isChanged;
    return isChanged;
}

std::optional<std::size_t> SearchList::drawRows(std::size_t count, const std::function<bool(std::size_t)>& drawRow) {
    if (count == 0) return std::nullopt;
    const bool isUp = isKeyPressed(ImGuiKey_UpArrow);
    const bool isDown = isKeyPressed(ImGuiKey_DownArrow);
    marked_ = (marked_ + (isUp ? count - 1 : 0) + (isDown ? 1 : 0)) % count;
    if (isFresh_) ImGui::SetScrollY(0);
    if (isUp || isDown) scrollToRow(marked_);
    std::optional<std::size_t> chosen;
    if (isReturnPressed()) chosen = marked_;
    forRowsInView(count, [&](std::size_t index) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const ImVec2 end{at.x + ImGui::GetContentRegionAvail().x, at.y + rowHeight};
        if (drawRow(index)) chosen = index;
        if (index == marked_) ImGui::GetWindowDrawList()->AddRectFilled(at, end, packed(rgb(0xffffff, 45)), 3);
    });
    return chosen;
}

} // namespace solaris::editor
