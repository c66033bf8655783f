#include "panels.hpp"

#include <solaris/editor/introspection.hpp>

#include <bit>

namespace solaris::editor {
namespace {

constexpr float dragSpeed = 0.05F;

bool drawEnumerator(const Property& property, std::int64_t& value) {
    if (!beginChoice("##value", toString(value, property))) return false;
    const std::int64_t before = value;
    int id = 0;
    for (const Enumerator& each : property.enumerators) {
        if (row(++id, each.name, each.number == before)) value = each.number;
    }
    ImGui::EndCombo();
    return value != before;
}

bool drawColour(Colour& value) {
    ImVec4 parts = ImColor(packed(value));
    if (!ImGui::ColorEdit4("##value", &parts.x,
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                               ImGuiColorEditFlags_NoOptions))
        return false;
    value = std::bit_cast<Colour>(ImGui::ColorConvertFloat4ToU32(parts));
    return true;
}

} // namespace

bool Controls::drawText(Bench& bench, std::string& value) {
    // What ImGui makes of a letter past U+FFFF.
    constexpr std::string_view lost = "\ufffd";
    const bool wasWhole = value.find(lost) == std::string::npos;
    const bool isChanged = textField("##value", value);
    // ImGui sees no change when the text is typed back to what is stored, but the draft must follow that too.
    if (!isChanged && (!ImGui::IsItemActive() || ImGui::IsItemActivated() || !bench.session.hasDraft())) return false;
    if (!wasWhole || value.find(lost) == std::string::npos) return true;
    bench.say("this field cannot hold emoji or other signs past U+FFFF; change that text in the map's file", ink::bad);
    return false;
}

bool Controls::drawReference(Bench& bench, Part& part, const Property& property, AnyRef& value) {
    const GameObject* const target = value.target == nullptr ? nullptr : value.owner.get();
    if (!beginChoice("##value", target == nullptr ? "None" : captionOf(*target),
                     target == nullptr ? ink::dim : ink::plain))
        return false;
    if (ImGui::IsWindowAppearing()) {
        targets_.clear();
        bench.attempt([&] { targets_ = bench.world().targetsFor(part, property.name); });
    }
    if (list_.drawField()) shown_ = matching(targets_, list_.search());
    std::optional<ObjectRef> chosen;
    if (row(-1, "None", target == nullptr)) chosen.emplace();
    const auto drawRow = [&](std::size_t index) {
        const ObjectRef object = shown_[index];
        const auto drawHead = [&](ImVec2 at, float side) {
            if (object) bench.drawHead(*ImGui::GetWindowDrawList(), at, side, *object);
        };
        return row(static_cast<int>(index), object ? captionOf(*object) : "", object.get() == target, drawHead);
    };
    if (const auto index = list_.drawRows(shown_.size(), drawRow)) {
        chosen = shown_[*index];
        ImGui::CloseCurrentPopup();
    }
    if (targets_.empty()) paragraph("No object of this map fits.", ink::dim);
    ImGui::EndCombo();
    if (chosen) value = {.owner = chosen->owner()};
    return chosen.has_value();
}

std::optional<Value> Controls::draw(Bench& bench, Part& part, const Property& property) {
    Value value = property.get(part);
    const auto drag = [](ImGuiDataType type, void* number, int count, const char* format) {
        return ImGui::DragScalarN("##value", type, number, count, dragSpeed, nullptr, nullptr, format);
    };
    const auto drawControl = [&] {
        switch (property.kind) {
        case PropertyKind::boolean: return ImGui::Checkbox("##value", &std::get<bool>(value));
        case PropertyKind::integer:
            return ImGui::DragScalar("##value", ImGuiDataType_S64, &std::get<std::int64_t>(value), 0.2F,
                                     &property.lowest, &property.highest, nullptr, ImGuiSliderFlags_AlwaysClamp);
        case PropertyKind::real32: return drag(ImGuiDataType_Float, &std::get<float>(value), 1, "%.7g");
        case PropertyKind::real64: return drag(ImGuiDataType_Double, &std::get<double>(value), 1, "%.15g");
        case PropertyKind::position: return drag(ImGuiDataType_Float, &std::get<Vec3>(value), 3, "%.7g");
        case PropertyKind::string: return drawText(bench, std::get<std::string>(value));
        case PropertyKind::enumeration: return drawEnumerator(property, std::get<std::int64_t>(value));
        case PropertyKind::colour: return drawColour(std::get<Colour>(value));
        case PropertyKind::ref: break;
        }
        return drawReference(bench, part, property, std::get<AnyRef>(value));
    };
    return drawControl() ? std::optional(value) : std::nullopt;
}

bool drawTerrain(std::optional<Terrain>& terrain) {
    bool hasTerrain = terrain.has_value();
    bool isChanged = ImGui::Checkbox("Generated hills", &hasTerrain);
    if (isChanged) terrain = hasTerrain ? std::optional(Terrain()) : std::nullopt;
    if (!terrain) return isChanged;
    isChanged |= ImGui::DragInt("Size", &terrain->size, 1, 1, Terrain::largestSize, "%d", ImGuiSliderFlags_AlwaysClamp);
    isChanged |= ImGui::DragInt("Height", &terrain->height, 0.2F, 1, Terrain::greatestHeight, "%d",
                                ImGuiSliderFlags_AlwaysClamp);
    isChanged |= ImGui::DragScalar("Seed", ImGuiDataType_U64, &terrain->seed, 0.2F);
    return isChanged;
}

} // namespace solaris::editor
