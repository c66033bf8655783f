#include "panels.hpp"

#include <solaris/registry.hpp>

#include <set>

namespace solaris::editor {

std::vector<std::string> shippedHooksOf(const Type& type) {
    std::vector<std::string> names;
    for (const Hook* hook : type.hooks) {
        if (hook->shipped) names.emplace_back(hook->name);
    }
    return names;
}

std::vector<std::string> strippedOf(const Type& type) {
    if (!type.shipped) return {"the whole class"};
    std::set<std::string_view> names(type.stripped.begin(), type.stripped.end());
    for (const Hook* hook : type.hooks) {
        if (!hook->shipped) names.insert(hook->name);
    }
    for (const Property& property : type.properties) {
        if (!property.shipped) names.insert(property.name);
    }
    return {names.begin(), names.end()};
}

void drawHooks(Bench& bench) {
    if (beginWindow("Hooks", bench.showsHooks, {720, 440}) &&
        ImGui::BeginTable("classes", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX)) {
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("Class", ImGuiTableColumnFlags_WidthFixed);
        ImGui::TableSetupColumn("Registered in production", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("Stripped from production", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableHeadersRow();
        for (const Type& type : Registry::ofGame().types()) {
            if (type.isAbstract || type.key == detail::typeKey<GameObject>()) continue;
            ImGui::TableNextColumn();
            text(type.name, type.shipped ? ink::plain : ink::unshipped);
            for (const auto& [names, colour] :
                 {std::pair(shippedHooksOf(type), ink::good), {strippedOf(type), ink::unshipped}}) {
                ImGui::TableNextColumn();
                paragraph(listOf(names), names.empty() ? ink::dim : colour);
            }
        }
        ImGui::EndTable();
    }
    ImGui::End();
}

} // namespace solaris::editor
