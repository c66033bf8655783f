#include "miner.hpp"

#include "creatures/person.hpp"
#include "harvest.hpp"

#include <algorithm>
#include <cmath>

namespace quarry {
namespace {

using solaris::Cell;
using solaris::rgb;
using solaris::Vec3;

constexpr float armLength = 2.2F;

/// The cells that a body there is in, some of them more than once.
std::vector<Cell> cellsOfBodyAt(Vec3 place) {
    std::vector<Cell> cells;
    for (const float x : {0.2F, 0.8F}) {
        for (const float z : {0.2F, 0.8F}) {
            for (const float y : {0.0F, 0.9F, 1.8F}) cells.push_back(solaris::cellOf(place + Vec3{x, y, z}));
        }
    }
    return cells;
}

} // namespace

void Miner::onUpdate(float dt) {
    swinging_ = std::max(swinging_ - 1, 0);
    hurting_ = std::max(hurting_ - 1, 0);
    if (heading_ != Vec3{}) {
        const Vec3 offset = heading_ * (speed * dt / solaris::distance({}, heading_));
        // One axis at a time, to slide along walls.
        step({.x = offset.x});
        step({.z = offset.z});
        if (swinging_ == 0) facing_ = heading_;
    }
    fall(dt);
}

bool Miner::fitsAt(Vec3 place) const {
    return std::ranges::all_of(cellsOfBodyAt(place), [&](Cell cell) { return world().blocks().at(cell).empty(); });
}

void Miner::step(Vec3 offset) {
    const Vec3 stair{.y = 1};
    if (fitsAt(position() + offset)) {
        moveBy(offset);
    } else if (fallSpeed_ == 0 && fitsAt(position() + offset + stair)) {
        moveBy(offset + stair);
    }
}

void Miner::fall(float dt) {
    constexpr float gravity = 40;
    constexpr float abyss = 12;
    fallSpeed_ = std::min(fallSpeed_ + gravity * dt, 0.9F / dt);
    const Vec3 lower = position() - Vec3{.y = fallSpeed_ * dt};
    if (fitsAt(lower)) {
        moveTo(lower);
    } else {
        moveTo({lower.x, std::floor(position().y), lower.z});
        fallSpeed_ = 0;
    }
    if (position().y > entrance_.y - abyss) return;
    moveTo(entrance_);
    world().damage(object(), 5);
}

bool Miner::reaches(Cell block) const {
    return solaris::distance(position(), solaris::placeOf(block)) <= reach;
}

void Miner::strikeAt(Vec3 place) {
    facing_ = place - position();
    swinging_ = 6;
}

void Miner::dig(Cell block) {
    const std::string_view kind = world().blocks().at(block);
    if (!reaches(block)) return;
    strikeAt(solaris::placeOf(block));
    if (!world().breakBlock(block, object())) return;
    ++blocks;
    world().playSound(kind == "gold" ? "gold" : "dig");
    world().emit<&HarvestListener::onHarvest>(kind);
}

void Miner::build(Cell place) {
    if (blocks == 0 || !reaches(place) || std::ranges::count(cellsOfBodyAt(position()), place) > 0) return;
    if (!world().placeBlock(place, "wood", object())) return;
    --blocks;
    strikeAt(solaris::placeOf(place));
    world().playSound("build");
}

std::vector<solaris::ObjectRef> Miner::foes() const {
    std::vector<solaris::ObjectRef> near = world().objectsWithin(position(), armLength);
    std::erase_if(near, [](const solaris::ObjectRef& other) {
        return other->isPlayer() || !other->get<solaris::DamageListener>();
    });
    return near;
}

void Miner::swing() {
    if (swinging_ > 0) return;
    strikeAt(position() + facing_);
    for (const solaris::ObjectRef& foe : foes()) {
        strikeAt(foe->position());
        world().damage(*foe, static_cast<float>(tool), object());
    }
}

void Miner::use() {
    for (const solaris::ObjectRef& near : world().objectsWithin(position(), armLength)) {
        if (near && !near->isPlayer()) world().interact(object(), *near);
    }
}

void Miner::onDamage(float amount, solaris::ObjectRef /*cause*/) {
    health -= amount;
    hurting_ = 4;
    world().playSound("hit");
    if (health <= 0) world().destroy(object());
}

void Miner::onDraw(solaris::Figure& figure) const {
    figure.showThrough();
    figure.face(facing_);
    drawPerson(figure, {.skin = rgb(0xf2c29b),
                        .shirt = rgb(0xe8743b),
                        .isHurt = hurting_ > 0,
                        .isReaching = swinging_ > 2,
                        .stride = heading_ == Vec3{} ? 0 : world().ticks()});
    figure.box({.y = 1.5F}, {0.56F, 0.18F, 0.56F}, rgb(0xffd23f));
    if (tool == Tool::hand) return;
    const Vec3 grip = swinging_ > 2 ? Vec3{0.37F, 0.8F, 0.6F} : Vec3{0.37F, 0.5F, 0.14F};
    figure.box(grip, {0.08F, 0.7F, 0.08F}, rgb(0x7a5230));
    figure.box(grip + Vec3{.y = 0.7F}, {0.1F, 0.1F, 0.6F}, rgb(0xdfe5ee));
}

} // namespace quarry
