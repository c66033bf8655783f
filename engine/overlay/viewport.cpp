#include "viewport.hpp"

#include <solaris/editor/edits.hpp>
#include <solaris/editor/head_icons.hpp>
#include <solaris/scene.hpp>
#include <solaris/type.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace solaris::editor {
namespace {

constexpr ImGuiMouseButton left = ImGuiMouseButton_Left;
constexpr const char* picker = "stack";

Point pointer() {
    return {.x = ImGui::GetIO().MousePos.x, .y = ImGui::GetIO().MousePos.y};
}

bool wasDragged(ImGuiMouseButton button) {
    const ImGuiIO& io = ImGui::GetIO();
    return io.MouseDragMaxDistanceSqr[button] >= io.MouseDragThreshold * io.MouseDragThreshold;
}

bool isClicked(ImGuiMouseButton button) {
    return ImGui::IsMouseReleased(button) && !wasDragged(button) && !ImGui::GetIO().MouseDownOwned[button];
}

} // namespace

Area Viewport::areaOf(const Sketch& sketch, const GameObject& object) const {
    // In whole pixels of the picture.
    const float side = 8 * std::clamp(std::round(bench_->place().scene->camera().scale / 10), 1.0F, 5.0F);
    const Point top = sketch.project(object.position() + toFoot + Vec3{.y = 1.25F});
    return {.corner = {std::round(top.x - side / 2), std::round(top.y - side)}, .width = side, .height = side};
}

void Viewport::drawStack(const Sketch& sketch, const std::vector<ObjectRef>& stack) {
    const bool isSelected = std::ranges::count(stack, bench_->selected()) > 0;
    const GameObject& shown = isSelected ? *bench_->selected() : *stack.back();
    const auto [corner, side, height] = areaOf(sketch, *stack.front());
    const Colour rim = isSelected ? ink::accent : shown.isEditorOnly() ? ink::unshipped : ink::plain;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Point foot = sketch.project(stack.front()->position() + toFoot);
    list.AddRectFilled({corner.x + side / 2 - 1, corner.y + side}, {corner.x + side / 2 + 1, foot.y},
                       packed(rgb(0xffffff, 110)));
    // A group is a pile of cards, with their number.
    for (const float shift : {8.0F, 4.0F, 0.0F}) {
        if (shift > 0 && stack.size() == 1) continue;
        const auto fill = [&, at = corner, size = side](float edge, Colour colour) {
            list.AddRectFilled({at.x + shift - edge, at.y - shift - edge},
                               {at.x + shift + size + edge, at.y - shift + size + edge}, packed(colour));
        };
        fill(3, rgb(0x141820));
        fill(2, shaded(rim, 1 - shift / 24));
    }
    bench_->drawHead(list, toVec(corner), side, shown);
    if (stack.size() > 1)
        drawPlate({corner.x + side + 5, corner.y + side + 9}, fmt::format("{}", stack.size()), ink::accent);
}

void Viewport::drawHeads(const Sketch& sketch, bool isPointing) {
    hovered_.clear();
    for (const auto& [cell, stack] : stacksOf(bench_->place().scene->objects())) {
        drawStack(sketch, stack);
        const auto [corner, side, height] = areaOf(sketch, *stack.front());
        if (isPointing && Area{{corner.x - 4, corner.y - 4}, side + 8, side + 8}.holds(pointer())) hovered_ = stack;
    }
    if (hovered_.empty() || grab_) return;
    const Area head = areaOf(sketch, *hovered_.front());
    const std::string caption =
        hovered_.size() == 1 ? hovered_.front()->name() : fmt::format("{} objects", hovered_.size());
    drawPlate({head.centre().x, head.corner.y - (hovered_.size() == 1 ? 6.0F : 14.0F)}, caption, ink::plain);
}

void Viewport::drawSelection(const Sketch& sketch) const {
    const ObjectRef object = bench_->selected();
    if (!object) return;
    sketch.tile(object->position(), ink::accent);
    for (Part* part : object->parts()) {
        for (const Property& property : part->type().properties) {
            if (property.kind != PropertyKind::ref) continue;
            const GameObject* const target = std::get<AnyRef>(property.get(*part)).owner.get();
            if (target != nullptr) sketch.arrow(object->position() + toFoot, target->position() + toFoot, ink::accent);
        }
    }
}

void Viewport::drawPicker() {
    ImGui::SetNextWindowSizeConstraints({260, 0}, {260, 380});
    if (!ImGui::BeginPopup(picker)) return;
    // By its place, since each edit builds the objects anew.
    if (!picking_.empty() && !picking_.front()) picking_ = stacksOf(bench_->place().scene->objects())[pickedCell_];
    if (picking_.empty()) ImGui::CloseCurrentPopup();
    heading(fmt::format("OBJECTS HERE: {}", picking_.size()));
    forRowsInView(picking_.size(), [&](std::size_t index) {
        const ObjectRef object = picking_[index];
        const auto drawHead = [&](ImVec2 at, float side) {
            bench_->drawHead(*ImGui::GetWindowDrawList(), at, side, *object);
        };
        ImGui::PushID(static_cast<int>(index));
        if (row(0, captionOf(*object), object == bench_->selected(), drawHead, 200)) bench_->select(object);
        ImGui::SameLine(0, 12);
        if (ImGui::SmallButton("✕")) bench_->remove(object->id());
        tip("Delete it");
        ImGui::PopID();
    });
    ImGui::EndPopup();
}

Pick Viewport::pickAt(Point point) const {
    const Camera& camera = bench_->place().scene->camera();
    const Area screen = bench_->place().window->screen();
    if (const std::optional<Pick> pick = camera.pick(bench_->world().blocks(), point, screen)) return *pick;
    const Cell level = cellOf(camera.placeAt(point, screen, std::floor(camera.focus.y)));
    return {.block = {level.x, level.y - 1, level.z}, .front = level};
}

void Viewport::select(const Sketch& sketch, bool isPointing) {
    if (isPointing && ImGui::IsMouseClicked(left) && !hovered_.empty()) {
        const ObjectRef object =
            std::ranges::count(hovered_, bench_->selected()) > 0 ? bench_->selected() : hovered_.back();
        const Point foot = sketch.project(object->position() + toFoot);
        bench_->select(object);
        grab_ = {.from = object->position(), .offset = {foot.x - pointer().x, foot.y - pointer().y}};
    }
    if (grab_) drag();
    if (!isPointing || !isClicked(left)) return;
    if (hovered_.empty()) bench_->select({});
    if (hovered_.size() < 2) return;
    picking_ = hovered_;
    pickedCell_ = cellOf(hovered_.front()->position());
    ImGui::OpenPopup(picker);
}

void Viewport::drag() {
    if (bench_->selectedInMap() != nullptr && wasDragged(left)) {
        const Point foot{pointer().x + grab_->offset.x, pointer().y + grab_->offset.y};
        Vec3 to = placeOf(pickAt(foot).front);
        if (ImGui::GetIO().KeyShift) {
            to = placeOf(
                cellOf(bench_->place().scene->camera().placeAt(foot, bench_->place().window->screen(), grab_->from.y)));
            to.y = grab_->from.y;
        }
        bench_->selected()->moveTo(to);
        bench_->change("place", [to](StoredObject& edited) { edited.at = to; });
    }
}

void Viewport::place(const Sketch& sketch) {
    const Vec3 at = hovered_.empty() ? placeOf(pickAt(pointer()).front) : hovered_.front()->position();
    sketch.box(at, at + Vec3{1, 1, 1}, ink::good);
    const std::string id =
        bench_->prefab.empty() ? "object" : std::filesystem::path(bench_->prefab).filename().string();
    if (isClicked(left)) bench_->add("new " + id, {.id = id, .prefab = bench_->prefab, .at = at});
}

void Viewport::paint(const Sketch& sketch, bool isPointing) {
    const bool erases = bench_->tool == Tool::erase;
    const Camera& camera = bench_->place().scene->camera();
    const Pick pick = pickAt(pointer());
    const bool isInside = erases || ImGui::GetIO().KeyShift;
    if (isPointing && ImGui::IsMouseClicked(left)) stroke_ = isInside ? pick.block : pick.front;
    if (!stroke_ && !isPointing) return;
    const Cell from = stroke_.value_or(isInside ? pick.block : pick.front);
    Cell to = from;
    if (stroke_ && wasDragged(left))
        to = cellOf(camera.placeAt(pointer(), bench_->place().window->screen(),
                                   static_cast<float>(from.y + (isInside ? 1 : 0))));
    to.y = from.y + (bench_->brushHeight - 1) * (isInside ? -1 : 1);
    const StoredBlocks box = ordered({.kind = erases ? "" : bench_->block, .from = from, .to = to});
    sketch.box(placeOf(box.from), placeOf(box.to) + Vec3{1, 1, 1}, erases ? ink::bad : ink::good);
    if (!stroke_ || ImGui::IsMouseDown(left)) return;
    stroke_.reset();
    bench_->later([this, box] {
        bench_->session.edit(box.kind.empty() ? "erasing" : "painting", [&](Map& map) { editor::paint(map, box); });
    });
}

void Viewport::draw() {
    const Sketch sketch(bench_->place().scene->camera(), bench_->place().window->screen());
    const bool isPointing = !ImGui::GetIO().WantCaptureMouse && ImGui::IsMousePosValid();
    drawSelection(sketch);
    drawHeads(sketch, isPointing);
    pointedAt_.clear();
    if (isPointing) {
        const Cell cell = pickAt(pointer()).block;
        pointedAt_ = fmt::format("{}  {}", toString(placeOf(cell)), bench_->world().blocks().at(cell));
    }
    if (bench_->tool == Tool::select) select(sketch, isPointing);
    if (bench_->tool == Tool::place && isPointing) place(sketch);
    if ((bench_->tool == Tool::paint && !bench_->block.empty()) || bench_->tool == Tool::erase)
        paint(sketch, isPointing);
    if (!ImGui::IsMouseDown(left)) letGo();
    if (!hovered_.empty() && isClicked(ImGuiMouseButton_Right)) {
        bench_->select(hovered_.back());
        bench_->showsObjects = true;
    }
    drawPicker();
}

} // namespace solaris::editor
