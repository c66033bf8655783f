// One event to 10,000 subscribers of eight types.

#include "crowd.hpp"

#ifdef WITH_ENTT
#include <entt/signal/dispatcher.hpp>
#endif

namespace bench {

class SOL_HOOKS AlarmListener {
public:
    virtual ~AlarmListener() = default;
    virtual void onAlarm(int /*level*/) {}
};

template <int Kind> class Listener : public Idle, public AlarmListener {
public:
    void onAlarm(int level) override { heard_ += level * (Kind + 1); }

private:
    unsigned heard_ = 0;
};

#define BENCH_LISTENER(kind)                                                                                           \
    struct Listener##kind : Listener<kind> {};
#define BENCH_SPAWN_LISTENER(kind) spawnOne<Listener##kind>,

BENCH_EIGHT(BENCH_LISTENER)

namespace {

constexpr int subscribers = 10'000;

void eventSolaris(benchmark::State& state) {
    constexpr std::array spawners{BENCH_EIGHT(BENCH_SPAWN_LISTENER)};
    Crowd world(0);
    forCrowd(subscribers, [&](std::size_t kind, solaris::Vec3 at) { spawners[kind / 4](world, at); });
    measure(state, [&] { world.emit<&AlarmListener::onAlarm>(3); });
}
BENCHMARK(eventSolaris)->Unit(benchmark::kMicrosecond);

#ifdef WITH_ENTT
struct Alarm {
    int level;
};

struct Receiver {
    template <int Kind> void receive(const Alarm& alarm) { heard += alarm.level * (Kind + 1); }

    unsigned heard = 0;
};

void eventEnttDispatcher(benchmark::State& state) {
    entt::dispatcher dispatcher;
    std::vector<Receiver> receivers(subscribers);
    auto next = receivers.begin();
#define BENCH_CONNECT(each)                                                                                            \
    if (kind / 4 * 4 == (each)) dispatcher.sink<Alarm>().connect<&Receiver::receive<each>>(*next++);
    forCrowd(subscribers, [&](std::size_t kind, solaris::Vec3 /*at*/) { BENCH_EIGHT(BENCH_CONNECT) });
    measure(state, [&] { dispatcher.trigger(Alarm{3}); });
}
BENCHMARK(eventEnttDispatcher)->Unit(benchmark::kMicrosecond);
#endif

} // namespace
} // namespace bench
