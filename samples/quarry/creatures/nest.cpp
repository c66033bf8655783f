#include "zombie.hpp"

namespace quarry {

/// Now and then sends a zombie after a player who is near.
class Nest : public solaris::GameBehaviour, public solaris::RadiusListener {
public:
    SOL_PROPERTY int period = 100;
    SOL_PROPERTY float chance = 0.5F;

    void onStart() override { updateEvery(period); }
    void onCleanUp() override {}
    void onEnterRadius(solaris::GameObject& player) override { intruder_ = player; }
    void onLeaveRadius(solaris::GameObject& /*player*/) override { intruder_ = {}; }

    void onUpdate(float /*dt*/) override {
        if (!intruder_ || !world().random().chance(chance)) return;
        world().spawn<Zombie>({.name = "zombie", .at = position()})->prey = intruder_;
    }

    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.setColour({.green = 0, .blue = 0});
        gizmos.radius(position(), radius);
    }

    std::string headIcon() const override { return "skull"; }

private:
    solaris::ObjectRef intruder_;
};

} // namespace quarry
