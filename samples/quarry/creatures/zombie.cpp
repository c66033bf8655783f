#include "zombie.hpp"

namespace quarry {

void Zombie::onDamage(float amount, solaris::ObjectRef /*cause*/) {
    health -= amount;
    if (health <= 0) world().destroy(object());
}

void Zombie::arrive() {
    if (prey) world().damage(*prey, 1, object());
}

} // namespace quarry
