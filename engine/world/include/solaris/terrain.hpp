#pragma once

#include <solaris/blocks.hpp>
#include <solaris/progress.hpp>

#include <cstdint>

namespace solaris {

/// Hills of grass on dirt on stone, over x and z from 0 to `size` - 1, and y from 0 to at most `height` - 1.
struct Terrain {
    static constexpr int largestSize = 4096;
    static constexpr int greatestHeight = 256;

    int size = 64;
    std::uint64_t seed = 1;
    int height = 16;
};

/// The same settings give the same blocks on every machine.
Blocks generate(const Terrain& terrain, const Progress& progress = ignoreProgress);

} // namespace solaris
