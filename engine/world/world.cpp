#include "state_hash.hpp"
#include "world_entry.hpp"

#include <solaris/world.hpp>

#include <fmt/format.h>

namespace solaris {
namespace {

using detail::Lane;

float secondsPerTick(int ticksPerSecond) {
    if (ticksPerSecond < 1) throw Error(fmt::format("ticksPerSecond is {}; make it 1 or more", ticksPerSecond));
    return 1.0F / static_cast<float>(ticksPerSecond);
}

} // namespace

void printWarning(std::string_view message) {
    fmt::print(stderr, "{}\n", message);
}

World::World(WorldSettings settings)
    : settings_(std::move(settings)), random_(settings_.seed),
      stage_(std::make_unique<detail::Stage>(*this, Registry::ofGame(), secondsPerTick(settings_.ticksPerSecond))) {}

World::~World() {
    // Each attempt gets past the hook that threw, so that the others are still cleaned up.
    do {
        try {
            close();
        } catch (const Error& error) {
            settings_.warn(error.what());
        }
    } while (needsBootstrap_);
}

void World::tick() {
    if (isBusy_) throw Error("World::tick was called from inside a hook; only the main loop may call it");
    enter([this] {
        if (stage_->isRunning()) stage_->tick();
    });
}

bool World::needsTicks() const {
    return stage_->scheduler().hasWork() || stage_->players().isWatched();
}

std::uint64_t World::ticks() const {
    return stage_->scheduler().ticks();
}

void World::reschedule(GameBehaviour& behaviour) {
    enter([&] { stage_->scheduler().noteChange(detail::memberOf(behaviour)); });
}

bool World::breakBlock(Cell cell, ObjectRef cause) {
    const std::string_view block = blocks_.at(cell);
    return !block.empty() && changeBlock(detail::hookKey<&BlockListener::onBlockBreak>(), {cell, block, cause}, {});
}

bool World::placeBlock(Cell cell, std::string_view block, ObjectRef cause) {
    if (block.empty()) throw Error("cannot place a block with no name; use breakBlock to empty a cell");
    return blocks_.at(cell).empty() &&
           changeBlock(detail::hookKey<&BlockListener::onBlockPlace>(), {cell, block, cause}, block);
}

bool World::changeBlock(detail::Key hook, BlockEvent event, std::string_view after) {
    bool changed = false;
    enter([&] {
        const std::string_view before = blocks_.at(event.cell());
        std::tuple<BlockEvent&> arguments(event);
        deliver(hook, nullptr, &arguments);
        // A subscriber that has put something else there has had the last word.
        changed = !event.isCancelled() && blocks_.at(event.cell()) == before;
        if (changed) blocks_.set(event.cell(), after);
    });
    return changed;
}

const NavGrid& World::navGrid() {
    navGrid_.follow(blocks_);
    return navGrid_;
}

void World::playSound(const std::string& name) const {
    if (settings_.playSound) settings_.playSound(name);
}

void World::interact(GameObject& player, GameObject& target) {
    send<&PlayerListener::onPlayerInteract>(target, player);
}

void World::damage(GameObject& target, float amount, ObjectRef cause) {
    send<&DamageListener::onDamage>(target, amount, cause);
}

void World::deliver(detail::Key hook, GameObject* target, void* arguments) {
    enter([&] {
        if (target == nullptr) {
            stage_->population().broadcast(hook, Lane::listening, arguments);
            return;
        }
        for (const detail::Member& member : detail::recordOf(*target).members) {
            if (member.pool->includes(Lane::listening, member.slot)) detail::callHook(member, hook, arguments);
        }
    });
}

bool World::hasSubscribers(detail::Key hook) const {
    return stage_->population().hasSubscribers(hook, Lane::listening);
}

std::uint64_t World::stateHash() const {
    return detail::hashState(blocks_, stage_->population());
}

} // namespace solaris
