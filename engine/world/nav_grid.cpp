#include <solaris/nav_grid.hpp>

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <queue>
#include <tuple>

namespace solaris {
namespace {

/// So that no neighbour's coordinate overflows.
bool isNear(Cell cell) {
    constexpr int farthest = INT_MAX / 2;
    return std::max({cell.x, cell.y, cell.z}) < farthest && std::min({cell.x, cell.y, cell.z}) > -farthest;
}

std::int64_t leastSteps(Cell from, Cell to) {
    return std::abs(std::int64_t{from.x} - to.x) + std::abs(std::int64_t{from.z} - to.z);
}

struct Visited {
    Cell previous;
    std::int64_t steps = 0;
};

} // namespace

void NavGrid::follow(Blocks& blocks, const Progress& progress) {
    const auto total = static_cast<float>(blocks.touched_.size());
    for (; !blocks.touched_.empty(); blocks.touched_.pop_back()) {
        progress(1 - static_cast<float>(blocks.touched_.size()) / total);
        Blocks::Chunk& chunk = blocks.chunks_.at(blocks.touched_.back());
        chunk.isTouched = false;
        Columns& columns = chunks_[blocks.touched_.back()] = {};
        for (std::size_t index = 0; index < chunk.kinds.size(); ++index) {
            if (chunk.kinds[index] != 0) columns[index % columns.size()] |= 1U << (index / columns.size());
        }
    }
}

unsigned NavGrid::solidFrom(Cell cell) const {
    const Cell corner = Blocks::cornerOf(cell);
    const auto column = [&](int y) -> unsigned {
        const auto chunk = chunks_.find({.x = corner.x, .y = y, .z = corner.z});
        return chunk == chunks_.end() ? 0 : chunk->second[Blocks::indexOf({.x = cell.x, .z = cell.z})];
    };
    return (column(corner.y) | column(corner.y + Blocks::side) << Blocks::side) >> (cell.y - corner.y);
}

bool NavGrid::isWalkable(Cell cell) const {
    return isNear(cell) && (solidFrom({cell.x, cell.y - 1, cell.z}) & 0b111U) == 0b001U;
}

template <class Visit> void NavGrid::forEachStep(Cell from, const Visit& visit) const {
    const bool canJump = (solidFrom(from) & 0b100U) == 0;
    const int lowest = from.y - longestDrop - 1;
    constexpr unsigned feet = longestDrop + 1;
    for (const auto& [x, z] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        const unsigned solid = solidFrom({from.x + x, lowest, from.z + z});
        // Whatever lies highest, up to the level of the feet, is what one would stand on.
        const int above = static_cast<int>(std::bit_width(solid & ((2U << feet) - 1)));
        const bool climbs = lowest + above > from.y;
        const unsigned room = climbs ? 0b110U : 0b010U;
        if (above > 0 && (solid >> feet & room) == 0 && (canJump || !climbs))
            visit(Cell{from.x + x, lowest + above, from.z + z});
    }
}

std::vector<Cell> NavGrid::findPath(Cell from, Cell to, std::size_t reach) const {
    if (!isWalkable(from) || !isWalkable(to)) return {};
    // The least length of a path through the cell, the part of it that is still ahead, and the cell.
    using Candidate = std::tuple<std::int64_t, std::int64_t, Cell>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    std::unordered_map<Cell, Visited, CellHash> visited{{from, {.previous = from}}};
    open.emplace(leastSteps(from, to), leastSteps(from, to), from);
    while (!open.empty() && std::get<Cell>(open.top()) != to && visited.size() <= reach) {
        const Cell cell = std::get<Cell>(open.top());
        open.pop();
        const Visited step{.previous = cell, .steps = visited.at(cell).steps + 1};
        forEachStep(cell, [&](Cell next) {
            const auto [known, isNew] = visited.try_emplace(next, step);
            if (!isNew && known->second.steps <= step.steps) return;
            known->second = step;
            if (isNear(next)) open.emplace(step.steps + leastSteps(next, to), leastSteps(next, to), next);
        });
    }
    if (open.empty() || std::get<Cell>(open.top()) != to) return {};
    std::vector<Cell> path{to};
    while (path.back() != from) path.push_back(visited.at(path.back()).previous);
    std::ranges::reverse(path);
    return path;
}

} // namespace solaris
