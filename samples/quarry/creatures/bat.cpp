#include "walker.hpp"

namespace quarry {

/// Flits about its roost.
class Bat : public Walker {
public:
    SOL_PROPERTY solaris::Vec3 roost;

    std::string headIcon() const override { return "bat"; }

private:
    solaris::Vec3 goal() const override { return roost + offset_; }

    void arrive() override {
        solaris::Random& random = world().random();
        offset_ = {.x = random.fraction() * 4 - 2, .y = random.fraction(), .z = random.fraction() * 4 - 2};
    }

    solaris::Vec3 offset_;
};

} // namespace quarry
