#include "sketch.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace solaris::editor {
namespace {

/// With a dark edge, so that it shows on any ground.
void stroke(std::span<const ImVec2> points, Colour colour, ImDrawFlags flags = 0) {
    // Renderers keep few bits for a coordinate.
    constexpr float farthest = 30000;
    for (const ImVec2& point : points) {
        if (!(std::abs(point.x) + std::abs(point.y) < farthest)) return;
    }
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddPolyline(points.data(), static_cast<int>(points.size()), packed(rgb(0, colour.alpha / 3)), flags, 3.5F);
    list.AddPolyline(points.data(), static_cast<int>(points.size()), packed(colour), flags, 1.5F);
}

} // namespace

void Sketch::line(Vec3 from, Vec3 to, Colour colour) const {
    stroke(std::array{toVec(project(from)), toVec(project(to))}, colour);
}

void Sketch::arrow(Vec3 from, Vec3 to, Colour colour) const {
    line(from, to, colour);
    const Point tail = project(from);
    const Point tip = project(to);
    if (tail == tip) return;
    const auto barb = [&](float turn) {
        const float angle = std::atan2(tail.y - tip.y, tail.x - tip.x) + turn;
        return ImVec2(tip.x + 12 * std::cos(angle), tip.y + 12 * std::sin(angle));
    };
    stroke(std::array{barb(-0.45F), toVec(tip), barb(0.45F)}, colour);
}

void Sketch::box(Vec3 from, Vec3 to, Colour colour) const {
    const std::array<Vec3, 4> floor{{from, {to.x, from.y, from.z}, {to.x, from.y, to.z}, {from.x, from.y, to.z}}};
    const Vec3 up{.y = to.y - from.y};
    for (std::size_t corner = 0; corner < floor.size(); ++corner) {
        const Vec3 next = floor[(corner + 1) % floor.size()];
        line(floor[corner], next, colour);
        if (up.y == 0) continue;
        line(floor[corner], floor[corner] + up, colour);
        line(floor[corner] + up, next + up, colour);
    }
}

void Sketch::ring(Vec3 centre, float radius, Colour colour) const {
    std::array<ImVec2, 64> points;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / points.size();
        points[index] = toVec(project(centre + Vec3{.x = std::cos(angle), .z = std::sin(angle)} * radius));
    }
    stroke(points, colour, ImDrawFlags_Closed);
}

void Sketch::tile(Vec3 corner, Colour colour) const {
    box(corner, corner + Vec3{1, 0, 1}, colour);
}

} // namespace solaris::editor
