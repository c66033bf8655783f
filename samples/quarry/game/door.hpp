#pragma once

#include "lever.hpp"

namespace quarry {

/// A gate that stretches along z. It slides up while its lever is pulled, and otherwise bars the way.
class Door : public solaris::GameBehaviour, public solaris::Drawable {
public:
    SOL_PROPERTY float speed = 2;
    SOL_PROPERTY std::uint8_t width = 1;
    SOL_PROPERTY solaris::Ref<Lever> lever;
    SOL_PROPERTY SOL_EDITOR_ONLY std::string note;

    void onStart() override;
    void onUpdate(float dt) override;
    void onCleanUp() override {}
    void onDraw(solaris::Figure& figure) const override;
    void onDrawGizmos(solaris::Gizmos& gizmos) override;
    std::string headIcon() const override { return "door"; }

    bool isOpen() const { return position() == closedAt_ + lift; }

private:
    static constexpr solaris::Vec3 lift{.y = 2};

    void bar();

    solaris::Vec3 closedAt_;
};

} // namespace quarry
