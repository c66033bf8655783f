#pragma once

#include "harvest.hpp"

#include <solaris/solaris.hpp>

#include <iostream>

namespace quarry {

/// Counts what the player does, and says so when they leave. On a persistent object it counts over all maps.
class Scoreboard : public solaris::GameBehaviour,
                   public solaris::PlayerListener,
                   public solaris::ModeListener,
                   public HarvestListener {
public:
    SOL_PROPERTY int dug = 0;
    SOL_PROPERTY int ore = 0;
    SOL_PROPERTY int gold = 0;
    SOL_PROPERTY double walked = 0;

    void onCleanUp() override {}

    void onHarvest(std::string_view block) override {
        ++dug;
        if (block == "gold") ++gold;
        if (block == "gold" || block == "coal") ++ore;
        SOL_EDITOR_BLOCK {
            if (verbose_) std::cout << "tick " << world().ticks() << ": dug " << block << '\n';
        }
    }

    void onPlayerMove(solaris::GameObject& player, solaris::Vec3 from) override {
        walked += solaris::distance(from, player.position());
    }

    void onPlayerQuit(solaris::GameObject& player) override {
        std::cout << player.name() << " walked " << static_cast<long>(walked) << " blocks and dug " << dug << ", "
                  << ore << " of them ore\n";
    }

    void onDebug() override { verbose_ = true; }

    std::string summary() const { return std::to_string(gold) + " gold in " + std::to_string(dug) + " blocks dug."; }

private:
    SOL_EDITOR_ONLY bool verbose_ = false;
};

} // namespace quarry
