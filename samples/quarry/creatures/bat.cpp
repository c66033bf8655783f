#include "walker.hpp"

namespace quarry {

/// Flits about its roost.
class Bat : public Walker, public solaris::Drawable {
public:
    SOL_PROPERTY solaris::Vec3 roost;

    std::string headIcon() const override { return "bat"; }

    void onDraw(solaris::Figure& figure) const override {
        const float flap = world().ticks() / 2 % 2 == 0 ? 0.2F : 0.04F;
        figure.face(goal() - position());
        figure.box({}, {0.22F, 0.22F, 0.3F}, solaris::rgb(0x3b3148));
        for (const float side : {-0.33F, 0.33F})
            figure.box({side, flap, 0}, {0.44F, 0.04F, 0.26F}, solaris::rgb(0x574a6b));
    }

private:
    solaris::Vec3 goal() const override { return roost + offset_; }

    void arrive() override {
        solaris::Random& random = world().random();
        offset_ = {.x = random.fraction() * 4 - 2, .y = random.fraction(), .z = random.fraction() * 4 - 2};
    }

    solaris::Vec3 offset_;
};

} // namespace quarry
