#pragma once

#include "door.hpp"

#include <cstdint>
#include <vector>

namespace quarry {

/// A tool's number is the damage that it does.
enum class Tool : std::uint8_t { hand = 1, wand SOL_EDITOR_ONLY, pick };

/// The player's body. A screen or the Autopilot tells it what to do.
class Miner : public solaris::GameBehaviour, public solaris::DamageListener, public solaris::Drawable {
public:
    static constexpr float fullHealth = 20;

    SOL_PROPERTY Tool tool = Tool::hand;
    SOL_PROPERTY float speed = 5;
    SOL_PROPERTY float health = fullHealth;
    SOL_PROPERTY int blocks = 0;          ///< dug, and not yet built with
    SOL_PROPERTY solaris::Ref<Door> door; ///< the one that it has to open

    void onStart() override { entrance_ = position(); }
    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDamage(float amount, solaris::ObjectRef cause) override;
    void onDraw(solaris::Figure& figure) const override;
    void onDrawGizmos(solaris::Gizmos& gizmos) override { gizmos.radius(position(), reach); }
    std::string headIcon() const override { return "player"; }

    /// It keeps going that way.
    void walk(solaris::Vec3 direction) { heading_ = {.x = direction.x, .z = direction.z}; }
    void dig(solaris::Cell block);
    void build(solaris::Cell place);
    void swing();
    void use();

    solaris::Cell cell() const { return solaris::cellOf(position() + solaris::toFoot); }
    bool reaches(solaris::Cell block) const;
    /// Those that a swing would hit.
    std::vector<solaris::ObjectRef> foes() const;

private:
    static constexpr float reach = 4.5F;

    bool fitsAt(solaris::Vec3 place) const;
    void step(solaris::Vec3 offset);
    void fall(float dt);
    void strikeAt(solaris::Vec3 place);

    solaris::Vec3 entrance_;
    solaris::Vec3 heading_;
    solaris::Vec3 facing_{.x = 1};
    float fallSpeed_ = 0;
    int swinging_ = 0; // these two count ticks down
    int hurting_ = 0;
};

} // namespace quarry
