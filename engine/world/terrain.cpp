#include <solaris/error.hpp>
#include <solaris/random.hpp>
#include <solaris/terrain.hpp>

#include <algorithm>

namespace solaris {
namespace {

constexpr int soilDepth = 3;

float blend(float from, float to, float part) {
    return from + (to - from) * (part * part * (3 - 2 * part));
}

/// From 0 to 1: random at every `spacing`th column, and smooth between them.
float noise(std::uint64_t seed, int x, int z, int spacing) {
    const auto at = [&](int right, int down) {
        const int column = (x / spacing + right) * 2 * Terrain::largestSize + z / spacing + down;
        return Random(seed ^ Random(static_cast<std::uint64_t>(column)).next()).fraction();
    };
    const auto part = [&](int coordinate) {
        return static_cast<float>(coordinate % spacing) / static_cast<float>(spacing);
    };
    return blend(blend(at(0, 0), at(1, 0), part(x)), blend(at(0, 1), at(1, 1), part(x)), part(z));
}

} // namespace

Blocks generate(const Terrain& terrain, const Progress& progress) {
    if (const auto problem = problemOf(terrain)) throw Error(*problem);
    Random seeds(terrain.seed);
    const std::uint64_t hills = seeds.next();
    const std::uint64_t bumps = seeds.next();
    Blocks blocks;
    for (int x = 0; x < terrain.size; ++x) {
        progress(static_cast<float>(x) / static_cast<float>(terrain.size));
        for (int z = 0; z < terrain.size; ++z) {
            const float level = 0.25F + 0.6F * noise(hills, x, z, 2 * terrain.height) +
                                0.15F * noise(bumps, x, z, std::max(terrain.height / 2, 1));
            const int top = std::min(static_cast<int>(level * static_cast<float>(terrain.height)), terrain.height - 1);
            if (top >= soilDepth) blocks.fill({x, 0, z}, {x, top - soilDepth, z}, "stone");
            if (top > 0) blocks.fill({x, std::max(top - soilDepth + 1, 0), z}, {x, top - 1, z}, "dirt");
            blocks.set({x, top, z}, "grass");
        }
    }
    return blocks;
}

} // namespace solaris
