#include "panels.hpp"

#include <solaris/editor/introspection.hpp>
#include <solaris/scene.hpp>

#include <fmt/format.h>

#include <cfloat>

namespace solaris::editor {
namespace {

void drawTools(Bench& bench) {
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (const auto& [tool, label] :
         {std::pair(Tool::select, "Select"), {Tool::place, "Place"}, {Tool::paint, "Paint"}, {Tool::erase, "Erase"}}) {
        const int number = static_cast<int>(tool);
        if (number % 2 == 1) ImGui::SameLine();
        if (toggle(label, bench.tool == tool, width)) bench.tool = tool;
        tip(fmt::format("{} ({})", label, number + 1));
    }
}

} // namespace

void Palette::draw(Bench& bench) {
    const float height = ImGui::GetIO().DisplaySize.y - topBarHeight - statusBarHeight;
    beginPanel("palette", {0, topBarHeight}, {paletteWidth, height});
    drawTools(bench);
    heading("PREFABS");
    drawPrefabs(bench);
    heading("BLOCKS");
    drawBlocks(bench);
    ImGui::End();
}

void Palette::drawPrefabs(Bench& bench) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    textField("##search", search_, "Search");
    std::vector<std::string_view> names{""};
    for (const auto& [name, prefab] : bench.session.prefabs()) {
        if (holds(name, search_)) names.emplace_back(name);
    }
    constexpr float forBlocks = 226;
    ImGui::BeginChild("prefabs", {0, std::max(ImGui::GetContentRegionAvail().y - forBlocks, 84.0F)});
    forRowsInView(names.size(), [&](std::size_t index) {
        const std::string name(names[index]);
        const auto drawHead = [&](ImVec2 at, float side) {
            bench.heads.draw(*ImGui::GetWindowDrawList(), at, side, name.empty() ? "object" : name);
        };
        if (!row(static_cast<int>(index), name.empty() ? "Empty object" : name,
                 bench.tool == Tool::place && bench.prefab == name, drawHead))
            return;
        bench.tool = Tool::place;
        bench.prefab = name;
    });
    ImGui::EndChild();
}

void Palette::drawBlocks(Bench& bench) {
    constexpr float slot = 40;
    constexpr float inset = 5;
    ImGui::BeginChild("blocks", {0, -2 * ImGui::GetFrameHeightWithSpacing()});
    for (const auto& [kind, look] : bench.place().scene->atlas().looks()) {
        if (look.colour.alpha == 0) continue;
        if (ImGui::GetContentRegionAvail().x < slot) ImGui::NewLine();
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::PushID(&kind);
        if (ImGui::Selectable("##block", bench.tool == Tool::paint && bench.block == kind, 0, {slot - 1, slot - 1})) {
            bench.tool = Tool::paint;
            bench.block = kind;
        }
        ImGui::PopID();
        tip(kind);
        drawSwatch(*ImGui::GetWindowDrawList(), {at.x + inset, at.y + inset}, slot - 2 * inset, look);
        ImGui::SameLine();
    }
    ImGui::EndChild();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (textField("##kind", bench.block, "Kind")) bench.tool = Tool::paint;
    tip("The kind to paint. Any name will do.");
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderInt("##height", &bench.brushHeight, 1, 16, "%d high", ImGuiSliderFlags_AlwaysClamp);
    tip("How many layers a stroke lays or takes away");
}

} // namespace solaris::editor
