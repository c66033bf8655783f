#pragma once

#include <solaris/blocks.hpp>
#include <solaris/progress.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace solaris {

/// Hills of grass on dirt on stone, over x and z from 0 to `size` - 1, and y from 0 to at most `height` - 1.
struct Terrain {
    static constexpr int largestSize = 4096;
    static constexpr int greatestHeight = 256;

    int size = 64;
    std::uint64_t seed = 1;
    int height = 16;

    bool operator==(const Terrain&) const = default;
};

/// What is wrong with it and how to mend that, or nothing.
std::optional<std::string> problemOf(const Terrain& terrain);

/// The same settings give the same blocks on every machine.
Blocks generate(const Terrain& terrain, const Progress& progress = ignoreProgress);

} // namespace solaris
