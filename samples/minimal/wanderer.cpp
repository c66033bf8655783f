#include <solaris/solaris.hpp>

#include <iostream>
#include <string>

namespace minimal {

/// Strolls from one random spot near its home to the next.
class Wanderer : public solaris::GameBehaviour, public solaris::Drawable {
public:
    SOL_PROPERTY float speed = 1;
    SOL_PROPERTY int range = 3;
    SOL_PROPERTY SOL_EDITOR_ONLY std::string note;

    void onStart() override { home_ = goal_ = position(); }

    void onUpdate(float dt) override {
        if (position() == goal_) goal_ = home_ + randomOffset();
        moveTo(solaris::stepTowards(position(), goal_, speed * dt));
    }

    void onCleanUp() override { std::cout << object().name() << " stops at " << toString(position()) << '\n'; }

    void onDraw(solaris::Figure& figure) const override {
        figure.face(goal_ - position());
        figure.box({}, {0.4F, 0.25F, 0.6F}, solaris::rgb(0x4a4040));
        figure.box({.y = 0.25F}, {0.6F, 0.5F, 0.8F}, solaris::rgb(0xf4f1e8));
        figure.box({.y = 0.55F, .z = 0.5F}, {0.34F, 0.34F, 0.3F}, solaris::rgb(0x4a4040));
    }

    // Not in the shipped game, because GameBehaviour marks this hook.
    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.radius(position(), static_cast<float>(range));
        gizmos.label(position(), note);
    }

private:
    solaris::Vec3 randomOffset() const {
        solaris::Random& random = world().random();
        return solaris::placeOf({.x = random.between(-range, range), .z = random.between(-range, range)});
    }

    solaris::Vec3 home_;
    solaris::Vec3 goal_;
};

} // namespace minimal
