#pragma once

#include "walker.hpp"

namespace quarry {

/// Finds a way to its prey and bites it, until it is beaten.
class Zombie : public Walker, public solaris::DamageListener, public solaris::Drawable {
public:
    SOL_PROPERTY float health = 5;
    SOL_PROPERTY solaris::ObjectRef prey;

    void onStart() override { next_ = solaris::cellOf(position()); }
    void onDamage(float amount, solaris::ObjectRef cause) override;
    void onDraw(solaris::Figure& figure) const override;
    std::string headIcon() const override { return "zombie"; }

private:
    solaris::Vec3 goal() const override { return solaris::placeOf(next_); }
    void arrive() override;
    void hunt();

    solaris::Cell next_;
    std::uint64_t restsUntil_ = 0;
    std::uint64_t hurtsUntil_ = 0;
};

} // namespace quarry
