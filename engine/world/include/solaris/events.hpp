#pragma once

#include <solaris/geometry.hpp>
#include <solaris/ref.hpp>
#include <solstrip/annotations.hpp>

#include <string_view>
#include <vector>

namespace solaris {

namespace detail {
class Players;
} // namespace detail

/// A change to the grid that is about to happen. Every subscriber hears of it, even after one has cancelled it.
class BlockEvent {
public:
    BlockEvent(Cell cell, std::string_view block, ObjectRef cause) : cell_(cell), block_(block), cause_(cause) {}

    Cell cell() const { return cell_; }
    /// The kind of block that is being broken or placed.
    std::string_view block() const { return block_; }
    ObjectRef cause() const { return cause_; }

    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }

private:
    Cell cell_;
    std::string_view block_;
    ObjectRef cause_;
    bool cancelled_ = false;
};

class SOL_HOOKS BlockListener {
public:
    virtual ~BlockListener() = default;

    virtual void onBlockBreak(BlockEvent& /*event*/) {}
    virtual void onBlockPlace(BlockEvent& /*event*/) {}
};

class SOL_HOOKS PlayerListener {
public:
    virtual ~PlayerListener() = default;

    virtual void onPlayerJoin(GameObject& /*player*/) {}
    virtual void onPlayerQuit(GameObject& /*player*/) {}
    /// Runs at the end of each tick that left the player somewhere else.
    virtual void onPlayerMove(GameObject& /*player*/, Vec3 /*from*/) {}
    /// Runs only on the object that the player used.
    virtual void onPlayerInteract(GameObject& /*player*/) {}
};

/// Told at the end of a tick which players have come within `radius` of its object, and which have left or quit.
class SOL_HOOKS RadiusListener {
public:
    SOL_PROPERTY float radius = 1;

    virtual ~RadiusListener() = default;

    virtual void onEnterRadius(GameObject& /*player*/) {}
    virtual void onLeaveRadius(GameObject& /*player*/) {}

private:
    friend class detail::Players;

    std::vector<const GameObject*> playersInside_;
};

class SOL_HOOKS DamageListener {
public:
    virtual ~DamageListener() = default;

    /// Runs only on the object that was hit. The engine keeps no health: what damage means is up to the game.
    virtual void onDamage(float /*amount*/, ObjectRef /*cause*/) {}
};

class SOL_HOOKS MapListener {
public:
    virtual ~MapListener() = default;

    /// Runs once the whole map has started, so the events that it causes reach everyone.
    virtual void onMapEnter(std::string_view /*map*/) {}
    /// Runs before the first `onCleanUp` of an unloading map.
    virtual void onMapLeave(std::string_view /*map*/) {}
};

} // namespace solaris
