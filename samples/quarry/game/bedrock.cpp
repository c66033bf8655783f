#include <solaris/solaris.hpp>

namespace quarry {
namespace {

/// Lets nobody dig as deep as it lies, nor through walls and gates.
class Bedrock : public solaris::GameBehaviour, public solaris::BlockListener {
public:
    void onCleanUp() override {}

private:
    void onBlockBreak(solaris::BlockEvent& event) override {
        const bool isWall = event.block() == "brick" || event.block() == "barrier";
        if (!isWall && event.cell().y > solaris::cellOf(position()).y) return;
        event.cancel();
        ++refusals_;
    }

    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.label(position(), std::to_string(refusals_) + " digs refused");
    }

    SOL_ONLY(gizmos) int refusals_ = 0;
};

} // namespace
} // namespace quarry
