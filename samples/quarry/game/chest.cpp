#include "harvest.hpp"

#include <solaris/solaris.hpp>

namespace quarry {

/// Collects one kind of block. An object can listen to events without any behaviour.
class Chest : public solaris::GameObject, public HarvestListener {
public:
    SOL_PROPERTY std::string holds = "gold";
    SOL_PROPERTY unsigned count = 0;
    SOL_PROPERTY solaris::Colour paint;

    void onHarvest(std::string_view block) override {
        if (block == holds) ++count;
    }
};

} // namespace quarry
