#pragma once

#include "scoreboard.hpp"

#include <string>

namespace quarry {

/// The lift that ends a map, for a player with enough gold.
class Shaft : public solaris::GameBehaviour, public solaris::PlayerListener, public solaris::Drawable {
public:
    SOL_PROPERTY std::string leadsTo; ///< a map; with none, the game is won
    SOL_PROPERTY int gold = 0;

    void onCleanUp() override {}
    std::string headIcon() const override { return "exit"; }

    void onPlayerInteract(solaris::GameObject& /*player*/) override {
        for (const solaris::Ref<Scoreboard>& score : world().findAll<Scoreboard>()) isTaken_ |= score->gold >= gold;
        world().playSound(isTaken_ ? "lever" : "build");
    }

    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.label(position(), std::to_string(gold) + " gold, to " + (leadsTo.empty() ? "the ending" : leadsTo));
    }

    void onDraw(solaris::Figure& figure) const override {
        figure.box({}, {1, 0.08F, 1}, solaris::rgb(0x20242c));
        for (const float x : {-0.44F, 0.44F}) {
            for (const float z : {-0.44F, 0.44F}) figure.box({x, 0.08F, z}, {0.12F, 2, 0.12F}, solaris::rgb(0x8a5c34));
        }
        figure.box({.y = 2.08F}, {1.2F, 0.16F, 1.2F}, solaris::rgb(0xc8553d));
        figure.box({.y = 2.24F}, {0.7F, 0.16F, 0.7F}, solaris::rgb(0xdb6a50));
        figure.box({.y = 2.4F}, {0.24F, 0.24F, 0.24F}, solaris::rgb(0xffd23f));
    }

    bool isTaken() const { return isTaken_; }

private:
    bool isTaken_ = false;
};

} // namespace quarry
