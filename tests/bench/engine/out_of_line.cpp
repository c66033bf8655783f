#include "crowd.hpp"

#define BENCH_DEFINE(kind)                                                                                             \
    void bench::OutOfLine##kind::onUpdate(float dt) {                                                                  \
        moveBy(stride<kind>(speed, dt));                                                                               \
    }

BENCH_EIGHT(BENCH_DEFINE)
