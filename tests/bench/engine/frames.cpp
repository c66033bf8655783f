// What a frame does before it draws, under one view, in a small world and in a large one that is as crowded.

#include "crowd.hpp"

#include <solaris/scene.hpp>

namespace bench {

using namespace solaris;

class Statue : public GameBehaviour, public Drawable {
public:
    void onCleanUp() override {}
    void onDraw(Figure& figure) const override { figure.box({}, {0.5F, 1.5F, 0.5F}, {}); }
};

namespace {

void frame(benchmark::State& state) {
    const auto size = static_cast<int>(state.range(0));
    World world;
    world.open(Map{.terrain = Terrain{.size = size}});
    for (int x = 0; x < size; ++x) {
        for (int z = 0; z < size; ++z) {
            // 100,000 or so at the larger size, and the same ones where the two worlds overlap.
            if (Random(CellHash()({x, 0, z})).chance(0.385F)) world.spawn<Statue>({.at = placeOf({x, 12, z})});
        }
    }
    Scene scene({});
    const Camera camera{.focus = {32, 10, 32}};
    const bool digs = state.range(1) != 0;
    bool isDug = false;
    measure(state, [&] {
        if (digs) world.blocks().set({32, 2, 32}, (isDug = !isDug) ? "" : "stone");
        scene.beforeTick(camera);
        state.counters["quads"] = static_cast<double>(scene.compose(world, camera, usualScreen, 0.5F).size());
    });
}
BENCHMARK(frame)->ArgsProduct({{64, 512}, {0, 1}})->ArgNames({"size", "digs"})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace bench
