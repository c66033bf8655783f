#pragma once

#include "miner.hpp"

#include <optional>
#include <vector>

namespace quarry {

/// Plays in place of a person: opens the door, digs the ore that it can get to, and fights back.
class Autopilot : public solaris::GameBehaviour {
public:
    SOL_PROPERTY solaris::Ref<Miner> miner;

    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDrawGizmos(solaris::Gizmos& gizmos) override;

private:
    void work();
    std::optional<solaris::Cell> prospect() const;

    std::vector<solaris::Cell> path_; // the next step is the last
    std::optional<solaris::Cell> ore_;
    int patience_ = 0; // in ticks
};

} // namespace quarry
