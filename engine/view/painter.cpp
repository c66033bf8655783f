#include <solaris/painter.hpp>

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>

namespace solaris {
namespace {

using Box = Figure::Box;

/// A figure is cut at each level, so that blocks sort against it. Past this many, the rest is one piece.
constexpr int mostSlices = 64;

bool isBehind(const Box& box, const Box& other) {
    constexpr float touch = 1e-3F;
    const auto liesBelow = [](const Box& a, const Box& b) {
        return a.high.x <= b.low.x + touch || a.high.y <= b.low.y + touch || a.high.z <= b.low.z + touch;
    };
    // Each can lie below the other, on different axes, only where neither covers the other.
    if (liesBelow(other, box)) return false;
    return liesBelow(box, other) || &box < &other;
}

std::vector<const Box*> backToFront(const std::vector<Box>& boxes) {
    std::vector<const Box*> order;
    order.reserve(boxes.size());
    std::vector<bool> isTaken(boxes.size());
    const auto take = [&](const auto& self, std::size_t index) -> void {
        isTaken[index] = true;
        for (std::size_t other = 0; other < boxes.size(); ++other) {
            if (!isTaken[other] && isBehind(boxes[other], boxes[index])) self(self, other);
        }
        order.push_back(&boxes[index]);
    };
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        if (!isTaken[index]) take(take, index);
    }
    return order;
}

void darken(Vertex& vertex, int neighbours) {
    vertex.colour = shaded(vertex.colour, 1 - 0.13F * static_cast<float>(neighbours));
}

} // namespace

void Painter::begin(const Camera& camera, Area screen, Colour sky) {
    camera_ = camera;
    screen_ = screen;
    const Point plain = BlockAtlas::pointOf(BlockAtlas::white, {});
    const Colour low = shaded(sky, 0.4F);
    quads_ = {{{{{0, 0}, sky, plain},
                {{screen.width, 0}, sky, plain},
                {{screen.width, screen.height}, low, plain},
                {{0, screen.height}, low, plain}}}};
    ranks_ = {{.level = INT_MIN}};
}

Quad& Painter::addFace(Side side, const Box& box, int tile) {
    const auto& [a, b, colour] = box;
    std::array<Vec3, 4> corners{{{a.x, b.y, a.z}, {b.x, b.y, a.z}, b, {a.x, b.y, b.z}}};
    if (side == Side::left) corners = {{{a.x, b.y, b.z}, b, {b.x, a.y, b.z}, {a.x, a.y, b.z}}};
    if (side == Side::right) corners = {{{b.x, b.y, a.z}, b, {b.x, a.y, b.z}, {b.x, a.y, a.z}}};
    constexpr std::array<Point, 4> texels{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    constexpr std::array light{1.0F, 0.8F, 0.62F};
    const Colour lit = shaded(colour, light.at(static_cast<std::size_t>(side)));
    next_.index = static_cast<std::uint32_t>(quads_.size());
    ranks_.push_back(next_);
    Quad& quad = quads_.emplace_back();
    for (std::size_t corner = 0; corner < quad.size(); ++corner) {
        quad[corner] = {camera_.project(corners[corner], screen_), lit, BlockAtlas::pointOf(tile, texels[corner])};
    }
    return quad;
}

void Painter::add(const Surface::Block& block) {
    const Vec3 low = placeOf(block.cell);
    // What lies lower is darker, since nothing else tells height from distance in this view.
    const float light = std::clamp(0.97F + 0.035F * (low.y - camera_.focus.y), 0.6F, 1.0F);
    const Box box{.low = low, .high = low + Vec3{1, 1, 1}, .colour = shaded({}, light)};
    next_ = {.level = block.cell.y, .depth = low.x + low.z + 1};
    for (const auto& [side, x, z] : {std::tuple(Side::left, 0, 1), {Side::right, 1, 0}}) {
        if (block.has(x, 0, z)) continue;
        Quad& quad = addFace(side, box, block.tile + 1);
        for (const std::size_t corner : {2U, 3U}) darken(quad[corner], block.has(x, -1, z) ? 1 : 0);
    }
    if (block.has(0, 1, 0)) return;
    Quad& top = addFace(Side::top, box, block.tile);
    for (const auto& [corner, x, z] : {std::tuple(0U, -1, -1), {1U, 1, -1}, {2U, 1, 1}, {3U, -1, 1}}) {
        darken(top[corner],
               std::popcount(block.around & (Surface::Block::bitOf(x, 1, 0) | Surface::Block::bitOf(0, 1, z) |
                                             Surface::Block::bitOf(x, 1, z))));
    }
    addRims(block);
}

/// A drop on the far side shows no face, so a line marks it.
void Painter::addRims(const Surface::Block& block) {
    constexpr float width = 0.06F;
    constexpr Colour line = rgb(0, 70);
    const Vec3 low = placeOf(block.cell);
    if (!block.has(-1, 0, 0)) addFace(Side::top, {low, low + Vec3{width, 1, 1}, line}, BlockAtlas::white);
    if (!block.has(0, 0, -1)) addFace(Side::top, {low, low + Vec3{1, 1, width}, line}, BlockAtlas::white);
}

void Painter::addBox(const Box& box, bool hasTop) {
    addFace(Side::left, box, BlockAtlas::white);
    addFace(Side::right, box, BlockAtlas::white);
    if (hasTop) addFace(Side::top, box, BlockAtlas::white);
}

void Painter::add(const Figure& figure, Vec3 foot) {
    for (const Box* part : backToFront(figure.boxes())) {
        const Box whole{.low = foot + part->low, .high = foot + part->high, .colour = part->colour};
        // Boxes in the object's own column keep their order, and the others sort as blocks do.
        const Vec3 middle = (part->low + part->high) * 0.5F;
        const bool isApart = std::max(std::abs(middle.x), std::abs(middle.z)) > 0.5F;
        const float depth = foot.x + foot.z + (isApart ? middle.x + middle.z : 0) + 0.01F;
        if (!std::isfinite(depth)) continue;
        const int lowest = cellOf(whole.low).y;
        const int highest = std::clamp(-cellOf(whole.high * -1).y - 1, lowest, lowest + mostSlices);
        for (int level = lowest; level <= highest; ++level) {
            Box slice = whole;
            if (level > lowest) slice.low.y = static_cast<float>(level);
            if (level < highest) slice.high.y = static_cast<float>(level + 1);
            next_ = {.level = level, .depth = depth};
            addBox(slice, level == highest);
        }
        if (!figure.showsThrough() || isApart) continue;
        Box ghost = whole;
        ghost.colour.alpha /= 4;
        next_ = {.level = INT_MAX};
        addBox(ghost, true);
    }
}

const std::vector<Quad>& Painter::finish() {
    std::ranges::sort(ranks_);
    sorted_.resize(ranks_.size());
    std::ranges::transform(ranks_, sorted_.begin(), [&](const Rank& rank) { return quads_[rank.index]; });
    return sorted_;
}

} // namespace solaris
