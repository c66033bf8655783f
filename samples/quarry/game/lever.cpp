#include "lever.hpp"

#include <iostream>

namespace quarry {

void Lever::onPlayerInteract(solaris::GameObject& player) {
    pulled = !pulled;
    std::cout << player.name() << " pulls " << object().name() << '\n';
}

} // namespace quarry
