#pragma once

#include "door.hpp"

#include <cstdint>

namespace quarry {

/// A tool's number is the damage that it does.
enum class Tool : std::uint8_t { hand = 1, wand SOL_EDITOR_ONLY, pick };

/// Plays by itself: opens the door, then walks about the pit, digs, and fights back.
class Miner : public solaris::GameBehaviour, public solaris::DamageListener {
public:
    SOL_PROPERTY Tool tool = Tool::hand;
    SOL_PROPERTY float speed = 4;
    SOL_PROPERTY float health = 20;
    SOL_PROPERTY solaris::Ref<Door> door;

    void onStart() override;
    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDamage(float amount, solaris::ObjectRef cause) override;
    void onDrawGizmos(solaris::Gizmos& gizmos) override;

private:
    void work();
    void dig();

    solaris::Vec3 goal_;
};

} // namespace quarry
