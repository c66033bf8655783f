#pragma once

#include <solaris/solaris.hpp>

namespace quarry {

/// Heads for whatever `goal` says. A subclass inherits the hooks, and need override none.
class Walker : public solaris::GameBehaviour {
public:
    SOL_PROPERTY float speed = 1;

    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDrawGizmos(solaris::Gizmos& gizmos) override;

protected:
    virtual solaris::Vec3 goal() const = 0;
    virtual void arrive() = 0;
};

} // namespace quarry
