#include "zombie.hpp"

namespace quarry {

/// Now and then sends a zombie after a player who is near.
class Nest : public solaris::GameBehaviour, public solaris::RadiusListener, public solaris::Drawable {
public:
    SOL_PROPERTY int period = 100;
    SOL_PROPERTY float chance = 0.5F;
    SOL_PROPERTY unsigned most = 3; ///< of its zombies at a time
    SOL_PROPERTY float zombieSpeed = 2.5F;

    void onStart() override { updateEvery(period); }
    void onCleanUp() override {}
    void onEnterRadius(solaris::GameObject& player) override { intruder_ = player; }
    void onLeaveRadius(solaris::GameObject& /*player*/) override { intruder_ = {}; }

    void onUpdate(float /*dt*/) override {
        std::erase_if(brood_, [](const solaris::Ref<Zombie>& zombie) { return !zombie; });
        if (!intruder_ || brood_.size() >= most || !world().random().chance(chance)) return;
        brood_.push_back(world().spawn<Zombie>({.name = "zombie", .at = position()}));
        brood_.back()->prey = intruder_;
        brood_.back()->speed = zombieSpeed;
    }

    void onDraw(solaris::Figure& figure) const override {
        figure.box({}, {0.8F, 0.12F, 0.9F}, solaris::rgb(0x4a3a30));
        figure.box({0, 0.12F, -0.3F}, {0.7F, 0.85F, 0.2F}, solaris::rgb(0x3d4354));
        figure.box({0, 0.3F, -0.19F}, {0.1F, 0.52F, 0.02F}, solaris::rgb(0x9be564));
        figure.box({0, 0.58F, -0.18F}, {0.36F, 0.1F, 0.02F}, solaris::rgb(0x9be564));
    }

    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.setColour({.green = 0, .blue = 0});
        gizmos.radius(position(), radius);
    }

    std::string headIcon() const override { return "skull"; }

private:
    solaris::ObjectRef intruder_;
    std::vector<solaris::Ref<Zombie>> brood_;
};

} // namespace quarry
