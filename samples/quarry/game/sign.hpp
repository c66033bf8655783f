#pragma once

#include <solaris/solaris.hpp>

#include <string>

namespace quarry {

/// Tells a player who stands near it something.
class Sign : public solaris::GameBehaviour, public solaris::RadiusListener, public solaris::Drawable {
public:
    SOL_PROPERTY std::string text;

    void onCleanUp() override {}
    void onEnterRadius(solaris::GameObject& /*player*/) override { ++readers_; }
    void onLeaveRadius(solaris::GameObject& /*player*/) override { --readers_; }
    void onDrawGizmos(solaris::Gizmos& gizmos) override { gizmos.radius(position(), radius); }
    std::string headIcon() const override { return "sign"; }

    void onDraw(solaris::Figure& figure) const override {
        figure.box({}, {0.12F, 0.6F, 0.12F}, solaris::rgb(0x7a5230));
        figure.box({.y = 0.6F}, {0.9F, 0.55F, 0.14F}, solaris::rgb(0xe2b877));
        for (const float y : {0.74F, 0.93F}) figure.box({0, y, 0.08F}, {0.6F, 0.06F, 0.02F}, solaris::rgb(0x5a3c22));
    }

    bool isRead() const { return readers_ > 0; }

private:
    int readers_ = 0;
};

} // namespace quarry
