#include <solaris/solaris.hpp>

namespace quarry {

/// Turns some of the blocks in a box into ore.
class OreVein : public solaris::GameBehaviour {
public:
    SOL_PROPERTY std::string ore = "coal";
    SOL_PROPERTY solaris::Vec3 size{.x = 1, .y = 1, .z = 1};
    SOL_PROPERTY int blocks = 10;

    void onStart() override {
        solaris::Random& random = world().random();
        for (int placed = 0; placed < blocks; ++placed) {
            const solaris::Vec3 offset{
                .x = size.x * random.fraction(), .y = size.y * random.fraction(), .z = size.z * random.fraction()};
            const solaris::Cell cell = solaris::cellOf(position() + offset);
            if (!world().blocks().at(cell).empty()) world().blocks().set(cell, ore);
        }
    }

    void onCleanUp() override {}
    void onDrawGizmos(solaris::Gizmos& gizmos) override { gizmos.box(position(), position() + size); }
    std::string headIcon() const override { return ore; }
};

} // namespace quarry
