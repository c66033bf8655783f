#include "crowd.hpp"

#ifdef WITH_ENTT
#include <entt/entity/registry.hpp>
#endif

namespace bench {
namespace {

using solaris::Vec3;

constexpr float dt = 0.05F;
constexpr auto allKinds = std::make_integer_sequence<int, kinds>();

void sizes(benchmark::internal::Benchmark* run) {
    run->Arg(10'000)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMicrosecond);
}

void tickSolaris(benchmark::State& state) {
    Crowd world(state.range());
    measure(state, [&] { world.tick(); });
}
BENCHMARK(tickSolaris)->Apply(sizes);

void tickSolarisOutOfLine(benchmark::State& state) {
    Crowd world(state.range(), outOfLineKinds);
    measure(state, [&] { world.tick(); });
}
BENCHMARK(tickSolarisOutOfLine)->Apply(sizes);

/// 10,000 objects, and so many more that override nothing or wait for a distant tick.
void tickBesideBystanders(benchmark::State& state) {
    Crowd world(10'000);
    for (std::int64_t count = 0; count < state.range(); count += 2) {
        world.spawn<IdleA0>();
        world.spawn<Inline0>()->updateEvery(1'000'000'000);
    }
    measure(state, [&] { world.tick(); });
}
BENCHMARK(tickBesideBystanders)->Arg(0)->Apply(sizes);

struct Virtual {
    virtual ~Virtual() = default;
    virtual void update(float /*dt*/) {}

    Vec3 at;
    float speed = 1;
};

template <int Kind> struct VirtualMover : Virtual {
    void update(float seconds) override { at = at + stride<Kind>(speed, seconds); }
};

template <int... Kind> std::unique_ptr<Virtual> makeVirtual(std::size_t kind, std::integer_sequence<int, Kind...>) {
    std::unique_ptr<Virtual> made;
    std::ignore = ((kind == Kind && (made = std::make_unique<VirtualMover<Kind>>())) || ...);
    return made;
}

void tickVirtualCalls(benchmark::State& state) {
    std::vector<std::unique_ptr<Virtual>> objects;
    std::vector<Virtual*> tickers;
    forCrowd(state.range(), [&](std::size_t kind, Vec3 at) {
        objects.emplace_back(makeVirtual(kind, allKinds))->at = at;
        if (ticks(static_cast<int>(kind))) tickers.push_back(objects.back().get());
    });
    measure(state, [&] {
        for (Virtual* each : tickers) each->update(dt);
    });
}
BENCHMARK(tickVirtualCalls)->Apply(sizes);

#ifdef WITH_ENTT
template <int Kind> struct Component {
    float speed = 1;
};

template <int... Kind> void tickViews(benchmark::State& state, std::integer_sequence<int, Kind...>) {
    entt::registry registry;
    forCrowd(state.range(), [&](std::size_t kind, Vec3 at) {
        const entt::entity entity = registry.create();
        registry.emplace<Vec3>(entity, at);
        ((kind == Kind ? void(registry.emplace<Component<Kind>>(entity)) : void()), ...);
    });
    const auto tickKind = [&]<int Each>() {
        if constexpr (ticks(Each))
            registry.view<Component<Each>, Vec3>().each(
                [](const Component<Each>& own, Vec3& at) { at = at + stride<Each>(own.speed, dt); });
    };
    measure(state, [&] { (tickKind.template operator()<Kind>(), ...); });
}

void tickEnttViews(benchmark::State& state) {
    tickViews(state, allKinds);
}
BENCHMARK(tickEnttViews)->Apply(sizes);
#endif

} // namespace
} // namespace bench
