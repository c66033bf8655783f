#include "zombie.hpp"

#include "person.hpp"

namespace quarry {

void Zombie::onDamage(float amount, solaris::ObjectRef /*cause*/) {
    health -= amount;
    hurtsUntil_ = world().ticks() + 4;
    world().playSound("hit");
    if (health <= 0) world().destroy(object());
}

void Zombie::arrive() {
    constexpr int abyss = -32;
    if (next_.y < abyss) {
        world().destroy(object());
    } else if (world().blocks().at({next_.x, next_.y - 1, next_.z}).empty()) {
        --next_.y;
    } else if (prey && world().ticks() >= restsUntil_) {
        hunt();
    }
}

void Zombie::hunt() {
    constexpr std::size_t reach = 1500;
    if (solaris::distance(position(), prey->position()) < 1.5F) {
        world().damage(*prey, 2, object());
    } else if (const auto path =
                   world().navGrid().findPath(next_, solaris::cellOf(prey->position() + solaris::toFoot), reach);
               path.size() > 1) {
        next_ = path[1];
        return;
    }
    restsUntil_ = world().ticks() + 20;
}

void Zombie::onDraw(solaris::Figure& figure) const {
    const bool isWalking = goal() != position();
    figure.showThrough();
    figure.face((prey && !isWalking ? prey->position() : goal()) - position());
    drawPerson(figure, {.skin = solaris::rgb(0x7fb069),
                        .shirt = solaris::rgb(0x5b4b8a),
                        .isHurt = world().ticks() < hurtsUntil_,
                        .isReaching = true,
                        .stride = isWalking ? world().ticks() / 2 : 0});
}

} // namespace quarry
