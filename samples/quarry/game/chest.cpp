#include "harvest.hpp"

#include <solaris/solaris.hpp>

namespace quarry {

/// Collects one kind of block. An object can listen to events without any behaviour.
class Chest : public solaris::GameObject, public HarvestListener, public solaris::Drawable {
public:
    SOL_PROPERTY std::string holds = "gold";
    SOL_PROPERTY unsigned count = 0;
    SOL_PROPERTY solaris::Colour paint;

    void onHarvest(std::string_view block) override {
        if (block == holds) ++count;
    }

    void onDraw(solaris::Figure& figure) const override {
        figure.box({}, {0.9F, 0.42F, 0.62F}, solaris::shaded(paint, 0.85F));
        figure.box({.y = 0.42F}, {0.94F, 0.2F, 0.66F}, paint);
        figure.box({0, 0.3F, 0.35F}, {0.16F, 0.2F, 0.04F}, solaris::rgb(0xfff0a8));
    }
};

} // namespace quarry
