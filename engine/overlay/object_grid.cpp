#include "panels.hpp"

#include <solaris/editor/introspection.hpp>
#include <solaris/type.hpp>

#include <fmt/format.h>

namespace solaris::editor {
namespace introspection {
namespace {

constexpr std::size_t columns = 9;
constexpr std::size_t leastRows = 4;
constexpr float slotSide = 62;

std::string summaryOf(const GameObject& object) {
    std::string summary = fmt::format("{} at {}", labelOf(object), toString(object.position()));
    for (const Part* part : object.parts()) {
        if (part->type().key != detail::typeKey<GameObject>()) summary += fmt::format("\n  {}", part->type().name);
    }
    return summary;
}

void drawSlot(Bench& bench, const ObjectRef& object) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 end{at.x + slotSide - 2, at.y + slotSide - 2};
    const bool isPressed = ImGui::InvisibleButton("slot", {slotSide, slotSide});
    const bool isLit = object && ImGui::IsItemHovered();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, end, packed(rgb(0x59647a)));
    list.AddRectFilled(at, {end.x - 2, end.y - 2}, packed(rgb(0x0d1016)));
    list.AddRectFilled({at.x + 2, at.y + 2}, {end.x - 2, end.y - 2}, packed(isLit ? rgb(0x44516a) : rgb(0x29303d)));
    if (!object) return;
    if (isLit) tip(summaryOf(*object));
    if (isPressed) bench.select(object);
    if (isLit && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) bench.lookAtSelected();
    if (object == bench.selected()) list.AddRect(at, end, packed(ink::accent), 0, 0, 2);
    bench.drawHead(list, {at.x + 14, at.y + 8}, 32, *object);
    ImGui::PushFont(Gui::smallFont());
    const Colour colour = object->isEditorOnly() ? ink::unshipped : object->isRuntime() ? ink::good : ink::plain;
    const float spare = std::max(slotSide - 8 - ImGui::CalcTextSize(object->name().c_str()).x, 0.0F);
    drawText(list, {at.x + 3 + spare / 2, at.y + 43}, object->name(), colour, slotSide - 8);
    ImGui::PopFont();
}

} // namespace
} // namespace introspection

void ObjectGrid::refresh(Bench& bench) {
    // A game may spawn at every tick, and the list is as long as the world is large.
    constexpr double calm = 0.25;
    const bool isStale =
        turnover_ != bench.world().turnover() && (bench.isEditing() || ImGui::GetTime() - time_ > calm);
    if (!isStale && search_ == bench.objectSearch) return;
    search_ = bench.objectSearch;
    turnover_ = bench.world().turnover();
    time_ = ImGui::GetTime();
    shown_ = bench.world().objectsInEditor();
    total_ = shown_.size();
    if (!search_.empty()) shown_ = matching(std::move(shown_), search_);
}

void ObjectGrid::draw(Bench& bench) {
    using introspection::columns;
    constexpr float width = columns * introspection::slotSide + 36;
    if (beginWindow("Objects", bench.showsObjects, {width, 352}, ImGuiWindowFlags_NoResize)) {
        ImGui::SetNextItemWidth(width / 2);
        textField("##search", bench.objectSearch, "Search by id, name or class");
        refresh(bench);
        ImGui::SameLine(0, 14);
        text(fmt::format("{} of {} objects", shown_.size(), total_), ink::dim);
        ImGui::BeginChild("slots");
        const std::size_t rows = std::max((shown_.size() + columns - 1) / columns, introspection::leastRows);
        forRowsInView(rows, [&](std::size_t line) {
            for (std::size_t index = line * columns; index < (line + 1) * columns; ++index) {
                if (index % columns > 0) ImGui::SameLine(0, 0);
                ImGui::PushID(static_cast<int>(index));
                introspection::drawSlot(bench, index < shown_.size() ? shown_[index] : ObjectRef());
                ImGui::PopID();
            }
        });
        ImGui::EndChild();
    }
    ImGui::End();
}

} // namespace solaris::editor
