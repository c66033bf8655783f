#pragma once

// 32 behaviour types. The eight whose number is a multiple of four tick, and each moves its object.

#include <solaris/solaris.hpp>

#include <benchmark/benchmark.h>

#include <array>
#include <cmath>

namespace bench {

inline constexpr int kinds = 32;

constexpr bool ticks(int kind) {
    return kind % 4 == 0;
}

/// What a tick does to an object, in the engine and in each peer.
template <int Kind> solaris::Vec3 stride(float speed, float dt) {
    return {.x = speed * dt, .z = speed * dt * (Kind + 1)};
}

class Idle : public solaris::GameBehaviour {
public:
    SOL_PROPERTY float speed = 1;

    void onCleanUp() override {}
};

template <int Kind> class Mover : public Idle {
public:
    void onUpdate(float dt) override { moveBy(stride<Kind>(speed, dt)); }
};

#define BENCH_FOUR_KINDS(kind)                                                                                         \
    struct Inline##kind : Mover<kind> {};                                                                              \
    struct OutOfLine##kind : Idle {                                                                                    \
        void onUpdate(float dt) override;                                                                              \
    };                                                                                                                 \
    struct IdleA##kind : Idle {};                                                                                      \
    struct IdleB##kind : Idle {};                                                                                      \
    struct IdleC##kind : Idle {};
#define BENCH_EIGHT(each) each(0) each(4) each(8) each(12) each(16) each(20) each(24) each(28)

BENCH_EIGHT(BENCH_FOUR_KINDS)

using Spawner = void (*)(solaris::World&, solaris::Vec3);

template <class T> void spawnOne(solaris::World& world, solaris::Vec3 at) {
    world.spawn<T>({.at = at});
}

#define BENCH_IDLE(kind) spawnOne<IdleA##kind>, spawnOne<IdleB##kind>, spawnOne<IdleC##kind>,
#define BENCH_INLINE(kind) spawnOne<Inline##kind>, BENCH_IDLE(kind)
#define BENCH_OUT_OF_LINE(kind) spawnOne<OutOfLine##kind>, BENCH_IDLE(kind)

using Spawners = std::array<Spawner, kinds>;
inline constexpr Spawners inlineKinds{BENCH_EIGHT(BENCH_INLINE)};
inline constexpr Spawners outOfLineKinds{BENCH_EIGHT(BENCH_OUT_OF_LINE)};

/// Calls `add` with the kind and the place of each object, in mixed order. There is one to every four columns.
template <class Add> void forCrowd(std::int64_t count, const Add& add) {
    solaris::Random random(1);
    const float side = 2 * std::sqrt(static_cast<float>(count));
    for (; count > 0; --count) {
        const auto kind = static_cast<std::size_t>(random.between(0, kinds - 1));
        add(kind, solaris::Vec3{.x = random.fraction() * side, .z = random.fraction() * side});
    }
}

struct Crowd : solaris::World {
    explicit Crowd(std::int64_t count, const Spawners& spawners = inlineKinds) {
        open(solaris::Map{});
        forCrowd(count, [&](std::size_t kind, solaris::Vec3 at) { spawners[kind](*this, at); });
    }
};

template <class Work> void measure(benchmark::State& state, const Work& work) {
    while (state.KeepRunning()) {
        work();
        benchmark::ClobberMemory();
    }
}

} // namespace bench
