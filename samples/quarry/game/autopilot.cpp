#include "autopilot.hpp"

#include <algorithm>

namespace quarry {

using solaris::Cell;

void Autopilot::onUpdate(float /*dt*/) {
    if (!miner) return;
    moveTo(miner->position());
    if (!miner->foes().empty()) miner->swing();
    if (!path_.empty() && solaris::distance(position(), solaris::placeOf(path_.back())) < 0.3F) {
        path_.pop_back();
        patience_ = 12;
    }
    miner->walk(path_.empty() ? solaris::Vec3{} : solaris::placeOf(path_.back()) - position());
    if (--patience_ <= 0) work();
}

void Autopilot::work() {
    const solaris::Ref<Door> door = miner->door;
    std::optional<Cell> goal;
    if (door && door->lever && !door->lever->pulled) {
        miner->use();
        goal = solaris::cellOf(door->lever->position());
    } else {
        if (ore_) miner->dig(*ore_);
        goal = ore_ = prospect();
        if (goal) ++goal->y;
    }
    path_ = goal ? world().navGrid().findPath(miner->cell(), *goal, 4000) : std::vector<Cell>();
    // It stops beside the goal.
    if (!path_.empty()) path_.pop_back();
    std::ranges::reverse(path_);
    patience_ = 12;
}

std::optional<Cell> Autopilot::prospect() const {
    constexpr int range = 14;
    solaris::Random& random = world().random();
    const solaris::Blocks& blocks = world().blocks();
    const Cell here = miner->cell();
    for (int tries = 0; tries < 1000; ++tries) {
        const Cell cell{here.x + random.between(-range, range), here.y + random.between(-4, 2),
                        here.z + random.between(-range, range)};
        const bool isOre = blocks.at(cell) == "gold" || blocks.at(cell) == "coal";
        if (isOre && blocks.at({cell.x, cell.y + 1, cell.z}).empty()) return cell;
    }
    return std::nullopt;
}

void Autopilot::onDrawGizmos(solaris::Gizmos& gizmos) {
    for (std::size_t step = 1; step < path_.size(); ++step)
        gizmos.line(solaris::placeOf(path_[step - 1]), solaris::placeOf(path_[step]));
}

} // namespace quarry
