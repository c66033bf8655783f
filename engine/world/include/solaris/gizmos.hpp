#pragma once

#include <solaris/colour.hpp>
#include <solaris/geometry.hpp>
#include <solstrip/annotations.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace solaris {

/// Records the shapes that a behaviour wants drawn over the world in Edit and Debug.
class SOL_ONLY(gizmos) Gizmos {
public:
    enum class Kind : std::uint8_t { line, arrow, box, radius, label };

    struct Shape {
        Kind kind = Kind::line;
        Vec3 from{};
        Vec3 to{};
        float radius = 0;
        std::string text{};
        Colour colour{};
    };

    void line(Vec3 from, Vec3 to) { add({.kind = Kind::line, .from = from, .to = to}); }
    void arrow(Vec3 from, Vec3 to) { add({.kind = Kind::arrow, .from = from, .to = to}); }
    void box(Vec3 from, Vec3 to) { add({.kind = Kind::box, .from = from, .to = to}); }
    void radius(Vec3 centre, float radius) { add({.kind = Kind::radius, .from = centre, .radius = radius}); }
    void label(Vec3 at, std::string text) { add({.kind = Kind::label, .from = at, .text = std::move(text)}); }

    /// Applies to the shapes that follow. Each behaviour starts with white.
    void setColour(Colour colour) { colour_ = colour; }

    const std::vector<Shape>& shapes() const { return shapes_; }

private:
    void add(Shape shape) {
        shape.colour = colour_;
        shapes_.push_back(std::move(shape));
    }

    Colour colour_;
    std::vector<Shape> shapes_;
};

} // namespace solaris
