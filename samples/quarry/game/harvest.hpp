#pragma once

#include <solstrip/annotations.hpp>

#include <string_view>

namespace quarry {

/// An event of the game's own.
class SOL_HOOKS HarvestListener {
public:
    virtual ~HarvestListener() = default;

    virtual void onHarvest(std::string_view /*block*/) {}
};

} // namespace quarry
