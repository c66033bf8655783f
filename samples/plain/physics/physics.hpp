#pragma once

namespace physics {

/// In centimetres, and centimetres a step.
struct Ball {
    int height = 0;
    int speed = 0;
};

class Listener {
public:
    virtual ~Listener() = default;
    virtual void onStep(const Ball&) {}
    virtual void onBounce(const Ball&) {}
};

class DebugRenderer {
public:
    void draw(const Ball& ball);

private:
    int frame_ = 0;
};

class World {
public:
    explicit World(Ball ball) : ball_(ball) {}
    void step(Listener& listener);

private:
    DebugRenderer renderer_;
    Ball ball_;
};

} // namespace physics
