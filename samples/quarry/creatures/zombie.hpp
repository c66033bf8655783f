#pragma once

#include "walker.hpp"

namespace quarry {

/// Follows its prey and bites it, until it is beaten.
class Zombie : public Walker, public solaris::DamageListener {
public:
    SOL_PROPERTY float health = 5;
    SOL_PROPERTY solaris::ObjectRef prey;

    void onDamage(float amount, solaris::ObjectRef cause) override;
    std::string headIcon() const override { return "zombie"; }

private:
    solaris::Vec3 goal() const override { return prey ? prey->position() : position(); }
    void arrive() override;
};

} // namespace quarry
