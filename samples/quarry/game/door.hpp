#pragma once

#include "lever.hpp"

namespace quarry {

/// Slides up while its lever is pulled.
class Door : public solaris::GameBehaviour {
public:
    SOL_PROPERTY float speed = 2;
    SOL_PROPERTY solaris::Ref<Lever> lever;
    SOL_PROPERTY SOL_EDITOR_ONLY std::string note;

    void onStart() override { closedAt_ = position(); }
    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDrawGizmos(solaris::Gizmos& gizmos) override;
    std::string headIcon() const override { return "door"; }

    bool isOpen() const { return position() == closedAt_ + lift; }

private:
    static constexpr solaris::Vec3 lift{.y = 2};

    solaris::Vec3 closedAt_;
};

} // namespace quarry
