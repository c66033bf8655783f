// A program without the engine. It prints the same under every profile, less the lines that start with "editor:".
#include <physics.hpp>
#include <solstrip/annotations.hpp>

#include <cstdio>
#include <vector>

namespace {

class Referee : public physics::Listener {
public:
    int bounces = 0;

    void onBounce(const physics::Ball& ball) override {
        ++bounces;
        speeds_.push_back(ball.speed);
    }

    SOL_EDITOR_ONLY void printHistory() const {
        for (const int speed : speeds_) std::printf("editor: bounced at %d\n", speed);
    }

private:
    SOL_EDITOR_ONLY std::vector<int> speeds_;
};

} // namespace

int main() {
    physics::World world({.height = 400, .speed = 0});
    Referee referee;
    int steps = 0;
    for (; referee.bounces < 3; ++steps) world.step(referee);
    referee.printHistory();
    std::printf("%d bounces in %d steps\n", referee.bounces, steps);
}
