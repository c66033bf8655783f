#include "lever.hpp"

#include <iostream>

namespace quarry {

void Lever::onPlayerInteract(solaris::GameObject& player) {
    pulled = !pulled;
    world().playSound("lever");
    std::cout << player.name() << " pulls " << object().name() << '\n';
}

void Lever::onDraw(solaris::Figure& figure) const {
    const float side = pulled ? 0.18F : -0.18F;
    figure.box({}, {0.7F, 0.3F, 0.5F}, solaris::rgb(0x5d6478));
    figure.box({side, 0.3F, 0}, {0.1F, 0.55F, 0.1F}, solaris::rgb(0xdfe5ee));
    figure.box({side, 0.85F, 0}, {0.24F, 0.24F, 0.24F}, solaris::rgb(pulled ? 0x57d977 : 0xe5534b));
}

} // namespace quarry
