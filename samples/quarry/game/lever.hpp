#pragma once

#include <solaris/solaris.hpp>

namespace quarry {

class Lever : public solaris::GameBehaviour, public solaris::PlayerListener, public solaris::Drawable {
public:
    SOL_PROPERTY bool pulled = false;

    void onCleanUp() override {}
    void onPlayerInteract(solaris::GameObject& player) override;
    void onDraw(solaris::Figure& figure) const override;
    std::string headIcon() const override { return "lever"; }
};

} // namespace quarry
