#include "miner.hpp"

#include "harvest.hpp"

namespace quarry {
namespace {

constexpr int pitSide = 12;
constexpr int pitDepth = 4;

} // namespace

void Miner::onStart() {
    goal_ = door && door->lever ? door->lever->position() : position();
}

void Miner::onUpdate(float dt) {
    moveTo(solaris::stepTowards(position(), goal_, speed * dt));
    if (position() == goal_) work();
}

void Miner::work() {
    if (door && !door->isOpen()) {
        if (door->lever && !door->lever->pulled) world().interact(object(), door->lever->object());
        return;
    }
    dig();
    solaris::Random& random = world().random();
    goal_ = solaris::placeOf({.x = random.between(0, pitSide - 1), .z = random.between(0, pitSide - 1)});
}

void Miner::dig() {
    for (solaris::Cell cell = solaris::cellOf(position()); cell.y >= -pitDepth; --cell.y) {
        const std::string_view block = world().blocks().at(cell);
        if (world().breakBlock(cell, object())) world().emit<&HarvestListener::onHarvest>(block);
    }
}

void Miner::onDamage(float amount, solaris::ObjectRef cause) {
    health -= amount;
    if (cause) world().damage(*cause, static_cast<float>(tool), object());
    if (health <= 0) world().destroy(object());
}

void Miner::onDrawGizmos(solaris::Gizmos& gizmos) {
    gizmos.arrow(position(), goal_);
}

} // namespace quarry
