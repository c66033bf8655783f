#include "panels.hpp"

#include <solaris/editor/edits.hpp>
#include <solaris/editor/introspection.hpp>
#include <solaris/registry.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>

namespace solaris::editor {
namespace {

/// One line: a name, a control, and for an override a button that reverts it. True if that was pressed.
bool field(std::string_view name, Colour colour, bool isOverride, const std::function<void()>& drawControl) {
    constexpr float nameWidth = 92;
    const float revertWidth = ImGui::GetFrameHeight();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::Dummy({nameWidth - 6, revertWidth});
    tip(fmt::format("{}{}{}", name, colour == ink::unshipped ? "\nEditor-only: it does not ship." : "",
                    isOverride ? "\nThis object overrides it." : ""));
    if (isOverride) list.AddRectFilled({at.x - 8, at.y + 3}, {at.x - 5, at.y + revertWidth - 3}, packed(ink::accent));
    drawText(list, {at.x, at.y + ImGui::GetStyle().FramePadding.y}, name, colour, nameWidth - 6);
    ImGui::SameLine();
    ImGui::PushItemWidth(-revertWidth - 4);
    drawControl();
    ImGui::PopItemWidth();
    bool reverts = false;
    if (isOverride) {
        ImGui::SameLine(ImGui::GetContentRegionMax().x - revertWidth);
        reverts = button("↺", true, revertWidth);
        tip("Revert to the prefab's value, or the code's");
    }
    ImGui::PopID();
    return reverts;
}

void readOnly(std::string_view value) {
    ImGui::AlignTextToFramePadding();
    paragraph(value);
}

void drawTitle(Bench& bench, const GameObject& object, const StoredObject* stored) {
    constexpr float side = 40;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x - side - 10;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::Dummy({side, side});
    bench.drawHead(list, at, side, object);
    std::string kind = object.isRuntime() ? "Spawned; never saved" : "Live values";
    if (stored != nullptr) kind = stored->prefab.empty() ? "No prefab" : "From the prefab " + stored->prefab;
    drawText(list, {at.x + side + 10, at.y + 2}, object.name(), ink::plain, width);
    drawText(list, {at.x + side + 10, at.y + 22}, kind, ink::dim, width);
}

void drawClass(Bench& bench, const GameObject& object) {
    if (!beginChoice("##value", object.type().name)) return;
    for (const Type& type : Registry::ofGame().types()) {
        if (!type.isObject || type.isAbstract) continue;
        if (row(static_cast<int>(type.index), type.name, &type == &object.type()) && &type != &object.type()) {
            bench.change("class", [&type](StoredObject& edited) { edited.self = {.type = std::string(type.name)}; });
        }
    }
    ImGui::EndCombo();
}

void drawFlag(Bench& bench, const char* label, bool StoredObject::* flag, bool isSet, std::string_view help) {
    const bool isFixed = isSet && !(bench.selectedInMap()->*flag);
    ImGui::BeginDisabled(isFixed);
    if (ImGui::Checkbox(label, &isSet))
        bench.change(label, [flag, isSet](StoredObject& edited) { edited.*flag = isSet; });
    ImGui::EndDisabled();
    tip(isFixed ? "Its prefab or its class decides this" : help);
}

void drawIdentity(Bench& bench, GameObject& object, const StoredObject& stored) {
    const auto drawName = [&] {
        std::string name = object.name();
        if (Controls::drawText(bench, name)) bench.change("name", [name](StoredObject& edited) { edited.name = name; });
    };
    if (field("name", ink::dim, stored.name.has_value(), drawName))
        bench.change("name", [](StoredObject& edited) { edited.name.reset(); });
    field("id", ink::dim, false, [&] {
        if (std::string id = stored.id; Controls::drawText(bench, id)) bench.changeId(id);
    });
    field("place", ink::dim, false, [&] {
        Vec3 at = object.position();
        if (!ImGui::DragFloat3("##value", &at.x, 0.05F, 0, 0, "%.7g")) return;
        if (isFinite(at)) object.moveTo(at);
        bench.change("place", [at](StoredObject& edited) { edited.at = at; });
    });
    if (field("class", ink::dim, !stored.self.type.empty(), [&] { drawClass(bench, object); })) {
        bench.change("class", [](StoredObject& edited) { edited.self = {}; });
    }
    drawFlag(bench, "Editor-only", &StoredObject::editorOnly, object.isEditorOnly(), "The game never sees it");
    ImGui::SameLine(0, 18);
    drawFlag(bench, "Persistent", &StoredObject::persistent, object.isPersistent(), "It outlives its map");
}

/// True if its button was pressed. One with a reason to stay has that as its tip.
bool drawHeader(std::string_view name, Colour colour, bool hasButton, std::string_view reasonToStay) {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    text(name, colour);
    if (!hasButton) return false;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
    const bool isPressed = button("✕", reasonToStay.empty(), ImGui::GetFrameHeight());
    tip(reasonToStay.empty() ? "Remove this behaviour" : reasonToStay);
    return isPressed;
}

void removeLater(Bench& bench, const std::string& type) {
    bench.change("behaviour " + type, [type](StoredObject& edited) { removeBehaviour(edited, type); });
}

void drawUnknown(Bench& bench, const StoredObject& stored) {
    for (const StoredPart& part : stored.behaviours) {
        if (Registry::ofGame().named(part.type) != nullptr) continue;
        ImGui::PushID(&part);
        if (drawHeader(part.type, ink::bad, true, "")) removeLater(bench, part.type);
        paragraph("The game has no such behaviour. It is saved as it is, but will not ship.", ink::dim);
        ImGui::PopID();
    }
}

} // namespace

void Inspector::drawMap(Bench& bench) {
    const Map* const map = bench.world().map();
    text(bench.session.mapName());
    if (map == nullptr) return;
    text(fmt::format("Objects: {}   Boxes of blocks: {}", map->objects.size(), map->blocks.size()), ink::dim);
    heading("GROUND");
    if (!ImGui::IsAnyItemActive()) terrain_ = map->terrain;
    if (drawTerrain(terrain_))
        bench.later([&bench, chosen = terrain_] {
            bench.session.draft("ground", [chosen](Map& edited) { edited.terrain = chosen; });
        });
    ImGui::Spacing();
    paragraph("Click a head to inspect its object, or choose a prefab or a block on the left.", ink::dim);
}

void Inspector::drawProperty(Bench& bench, Part& part, const Property& property, const StoredObject* stored) {
    const Type& type = part.type();
    const auto drawControl = [&] {
        if (stored == nullptr) {
            readOnly(toString(property.get(part), property));
        } else if (const std::optional<Value> value = controls_.draw(bench, part, property)) {
            // So that the gizmos follow a drag.
            if (property.kind != PropertyKind::ref) property.set(part, *value);
            bench.change(std::string(property.name),
                         [&type, &property, stored = storedFrom(*value, property)](StoredObject& edited) {
                             setProperty(edited, type, property.name, stored);
                         });
        }
    };
    const bool isOverride = stored != nullptr && overrides(*stored, type, property.name);
    if (!field(property.name, property.shipped ? ink::dim : ink::unshipped, isOverride, drawControl)) return;
    bench.change(std::string(property.name), [&bench, &type, &property](StoredObject& edited) {
        revertProperty(edited, bench.session.prefabs(), type, property.name);
    });
}

void Inspector::drawPart(Bench& bench, Part& part, const StoredObject* stored) {
    const Type& type = part.type();
    if (type.key == detail::typeKey<GameObject>()) return;
    ImGui::PushID(&type);
    const bool hasButton = stored != nullptr && !type.isObject;
    bool isInherited = false;
    if (hasButton) bench.attempt([&] { isInherited = inherits(*stored, bench.session.prefabs(), type); });
    if (drawHeader(type.name, type.shipped ? ink::plain : ink::unshipped, hasButton,
                   isInherited ? "It comes with the prefab" : ""))
        removeLater(bench, std::string(type.name));
    for (const Property& property : type.properties) drawProperty(bench, part, property, stored);
    ImGui::PushFont(Gui::smallFont());
    if (type.shipped) paragraph("Hooks: " + listOf(shippedHooksOf(type)), ink::good);
    if (const auto stripped = strippedOf(type); !stripped.empty())
        paragraph("Stripped: " + listOf(stripped), ink::unshipped);
    ImGui::PopFont();
    ImGui::PopID();
}

void Inspector::drawAdder(Bench& bench, const GameObject& object) {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!beginChoice("##add", "Add a behaviour")) return;
    behaviours_.drawField();
    const std::vector<Part*> parts = object.parts();
    std::vector<std::string_view> shown;
    for (const Type& type : Registry::ofGame().types()) {
        const bool isThere = std::ranges::any_of(parts, [&](const Part* part) { return &part->type() == &type; });
        if (!type.isObject && !type.isAbstract && !isThere && holds(type.name, behaviours_.search()))
            shown.push_back(type.name);
    }
    const auto drawRow = [&](std::size_t index) { return row(static_cast<int>(index), shown[index], false); };
    if (const auto index = behaviours_.drawRows(shown.size(), drawRow)) {
        const std::string_view type = shown[*index];
        bench.change(fmt::format("behaviour {}", type), [type](StoredObject& edited) { edited.behaviour(type); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndCombo();
}

void Inspector::draw(Bench& bench) {
    const ObjectRef object = bench.selected();
    if (!bench.isEditing() && !(object && bench.showsObjects)) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    beginPanel("inspector", {screen.x - inspectorWidth, topBarHeight},
               {inspectorWidth, screen.y - topBarHeight - statusBarHeight});
    if (!object) {
        drawMap(bench);
        ImGui::End();
        return;
    }
    const StoredObject* const stored = bench.selectedInMap();
    // So that what is being typed for one object never reaches the next.
    ImGui::PushID(bench.selections());
    drawTitle(bench, *object, stored);
    if (stored != nullptr) {
        const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        if (button("Duplicate", true, half)) bench.duplicate();
        tip("Ctrl+D");
        ImGui::SameLine();
        if (button("Delete", true, half)) bench.remove(stored->id);
        tip("Delete");
        drawIdentity(bench, *object, *stored);
    } else {
        field("id", ink::dim, false, [&] { readOnly(labelOf(*object)); });
        field("place", ink::dim, false, [&] { readOnly(toString(object->position())); });
    }
    for (Part* part : object->parts()) drawPart(bench, *part, stored);
    if (stored != nullptr) {
        drawUnknown(bench, *stored);
        drawAdder(bench, *object);
    }
    ImGui::PopID();
    ImGui::End();
}

} // namespace solaris::editor
