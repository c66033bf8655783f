#include "physics.hpp"

#include <cstdio>

namespace physics {

void DebugRenderer::draw(const Ball& ball) {
    std::printf("editor: %2d |%*s\n", ++frame_, 1 + ball.height / 10, "o");
}

void World::step(Listener& listener) {
    constexpr int gravity = 10;
    ball_.speed -= gravity;
    ball_.height += ball_.speed;
    if (ball_.height <= 0) {
        ball_ = {.height = 0, .speed = -ball_.speed * 3 / 4};
        listener.onBounce(ball_);
    }
    listener.onStep(ball_);
    renderer_.draw(ball_);
}

} // namespace physics
