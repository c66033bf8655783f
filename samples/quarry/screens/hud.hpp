#pragma once

#include <solaris/layers.hpp>

#include <string>

namespace quarry {

/// What the player is told during play.
struct Hud {
    float health = 0; ///< from 0 to 1
    int gold = 0;
    int goldNeeded = 0;
    int blocks = 0;
    std::string hint{};

    void render(solaris::Layers& layers, solaris::Area screen) const;
};

} // namespace quarry
