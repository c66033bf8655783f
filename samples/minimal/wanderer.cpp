#include <solaris/solaris.hpp>

#include <iostream>
#include <string>

namespace minimal {

/// Strolls from one random spot near its home to the next.
class Wanderer : public solaris::GameBehaviour {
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
