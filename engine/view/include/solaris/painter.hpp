#pragma once

#include <solaris/camera.hpp>
#include <solaris/figure.hpp>
#include <solaris/surface.hpp>

#include <array>
#include <vector>

namespace solaris {

struct Vertex {
    Point at;
    Colour colour;
    Point texel; ///< in the BlockAtlas
};

using Quad = std::array<Vertex, 4>;

/// Turns blocks and figures into quads, and puts them in order from back to front: by level, and then by depth.
class Painter {
public:
    void begin(const Camera& camera, Area screen, Colour sky);
    void add(const Surface::Block& block);
    void add(const Figure& figure, Vec3 foot);
    const std::vector<Quad>& finish();

private:
    struct Rank {
        int level = 0;
        float depth = 0;
        std::uint32_t index = 0;

        auto operator<=>(const Rank&) const = default;
    };

    enum class Side : std::uint8_t { top, left, right };

    /// Its corners go round from the one that is highest on the screen.
    Quad& addFace(Side side, const Figure::Box& box, int tile);
    void addBox(const Figure::Box& box, bool hasTop);
    void addRims(const Surface::Block& block);

    Camera camera_;
    Area screen_;
    Rank next_;
    std::vector<Quad> quads_;
    std::vector<Rank> ranks_;
    std::vector<Quad> sorted_;
};

} // namespace solaris
