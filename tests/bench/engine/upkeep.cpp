// All but ticks and events. Each does its work once for every object.

#include "crowd.hpp"

#include <solaris/map_text.hpp>

namespace bench {
namespace {

using namespace solaris;

void sizes(benchmark::internal::Benchmark* run) {
    run->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

Map mapOf(std::int64_t count) {
    constexpr std::array names{"Inline", "IdleA", "IdleB", "IdleC"};
    Map map{.name = "crowd"};
    forCrowd(count, [&](std::size_t kind, Vec3 at) {
        StoredObject& object =
            map.objects.emplace_back(StoredObject{.id = std::to_string(map.objects.size()), .at = at});
        object.behaviour(std::string("bench::") + names[kind % 4] + std::to_string(kind / 4 * 4)).set("speed", 1.5);
    });
    return map;
}

struct OneMap : Content {
    explicit OneMap(Map map) : stored(std::make_shared<const Map>(std::move(map))) {}

    std::shared_ptr<const Map> map(std::string_view /*name*/) const override { return stored; }
    std::shared_ptr<const Prefabs> prefabs() const override { return std::make_shared<const Prefabs>(); }

    std::shared_ptr<const Map> stored;
};

void checkMap(benchmark::State& state) {
    const World world({.content = std::make_shared<OneMap>(mapOf(state.range()))});
    measure(state, [&] { world.prepare({.map = "crowd"}).loadWorld(); });
}
BENCHMARK(checkMap)->Apply(sizes);

/// Empties the world and builds the map afresh, as a change of mode does.
void bootstrap(benchmark::State& state) {
    World world({.content = std::make_shared<OneMap>(mapOf(state.range()))});
    MapLoad load = world.prepare({.map = "crowd"});
    load.loadWorld();
    world.open(load);
    measure(state, [&] { world.open(load); });
}
BENCHMARK(bootstrap)->Apply(sizes)->Arg(1'000'000);

void spawn(benchmark::State& state) {
    Crowd world(0);
    measure(state, [&] {
        state.PauseTiming();
        world.open(Map{});
        state.ResumeTiming();
        forCrowd(state.range(), [&](std::size_t kind, Vec3 at) { inlineKinds[kind](world, at); });
    });
}
BENCHMARK(spawn)->Apply(sizes);

void destroy(benchmark::State& state) {
    Crowd world(0);
    measure(state, [&] {
        state.PauseTiming();
        world.open(Map{});
        forCrowd(state.range(), [&](std::size_t kind, Vec3 at) { inlineKinds[kind](world, at); });
        const std::vector<ObjectRef> objects = world.objects();
        state.ResumeTiming();
        for (const ObjectRef& object : objects) world.destroy(*object);
    });
}
BENCHMARK(destroy)->Apply(sizes)->Arg(1'000'000);

void lookUpPlace(benchmark::State& state) {
    const Crowd world(state.range());
    measure(state, [&] {
        forCrowd(state.range(), [&](std::size_t, Vec3 at) { benchmark::DoNotOptimize(world.objectsAt(cellOf(at))); });
    });
}
BENCHMARK(lookUpPlace)->Apply(sizes);

void lookUpRadius(benchmark::State& state) {
    const Crowd world(state.range());
    measure(state, [&] {
        forCrowd(state.range(), [&](std::size_t, Vec3 at) { benchmark::DoNotOptimize(world.objectsWithin(at, 4)); });
    });
}
BENCHMARK(lookUpRadius)->Apply(sizes);

void loadToml(benchmark::State& state) {
    const std::string text = formatMap(mapOf(state.range()));
    measure(state, [&] { benchmark::DoNotOptimize(parseMap(text, "crowd.toml")); });
}
BENCHMARK(loadToml)->Apply(sizes);

void loadPack(benchmark::State& state) {
    const std::string bytes = encodePack({.maps = {mapOf(state.range())}, .prefabs = {}});
    measure(state, [&] { benchmark::DoNotOptimize(decodePack(bytes, "maps.pack")); });
}
BENCHMARK(loadPack)->Apply(sizes);

} // namespace
} // namespace bench
