#include <solaris/camera.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace solaris {

Vec3 Camera::placeAt(Point point, Area screen, float y) const {
    const Point centre = screen.centre();
    const Vec3 level = focus + Sight::ground((point.x - centre.x) / scale, (point.y - centre.y) / scale);
    return level + Vec3{1, 1, 1} * (y - focus.y);
}

std::optional<Pick> Camera::pick(const Blocks& blocks, Point point, Area screen) const {
    const Vec3 ground = placeAt(point, screen, 0);
    const Cell base = cellOf(ground);
    const Vec3 within = ground - placeOf(base);
    const bool leavesByX = within.x < within.z;
    for (const int layer : std::views::reverse(blocks.layers())) {
        for (int y = layer + Blocks::side - 1; y >= layer; --y) {
            // The ray comes from the first of these, and crosses the other three.
            const Cell last{base.x + y, y, base.z + y};
            const std::array path{Cell{last.x + 1, y + 1, last.z + 1}, Cell{last.x + 1, y, last.z + 1},
                                  leavesByX ? Cell{last.x, y, last.z + 1} : Cell{last.x + 1, y, last.z}, last};
            for (std::size_t step = 1; step < path.size(); ++step) {
                if (!blocks.at(path[step]).empty()) return Pick{.block = path[step], .front = path[step - 1]};
            }
        }
    }
    return std::nullopt;
}

Sight Camera::sight(Area screen) const {
    const float across = screen.width / 2 / scale;
    const float down = screen.height / 2 / scale;
    return {Sight::across(focus) - across, Sight::down(focus) - down, Sight::across(focus) + across,
            Sight::down(focus) + down};
}

void Camera::pan(Point offset) {
    focus = focus - Sight::ground(offset.x / scale, offset.y / scale);
}

void Camera::zoom(float factor, Point point, Area screen) {
    const Vec3 before = placeAt(point, screen, focus.y);
    scale = std::clamp(scale * factor, farthest, nearest);
    focus = focus + before - placeAt(point, screen, focus.y);
}

void PanAndZoom::handle(const InputEvent& event, Camera& camera, Area screen) {
    constexpr float notch = 1.25F;
    constexpr float stride = 96;
    if (event.kind == InputEvent::Kind::move && held_) {
        camera.pan({event.pointer.x - held_->x, event.pointer.y - held_->y});
        held_ = event.pointer;
    }
    const bool isPress = event.kind == InputEvent::Kind::press;
    if (event.key.starts_with("Mouse")) held_ = isPress ? std::optional(event.pointer) : std::nullopt;
    if (!isPress) return;
    if (event.key == InputEvent::wheelUp) camera.zoom(notch, event.pointer, screen);
    if (event.key == InputEvent::wheelDown) camera.zoom(1 / notch, event.pointer, screen);
    if (event.key == "Left") camera.pan({.x = stride});
    if (event.key == "Right") camera.pan({.x = -stride});
    if (event.key == "Up") camera.pan({.y = stride});
    if (event.key == "Down") camera.pan({.y = -stride});
}

} // namespace solaris
