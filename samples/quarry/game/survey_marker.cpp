#include <solaris/solaris.hpp>

namespace quarry {

/// A level designer's note, pointing at whatever it is about.
class SOL_EDITOR_ONLY SurveyMarker : public solaris::GameBehaviour {
public:
    SOL_PROPERTY std::string text;
    SOL_PROPERTY solaris::ObjectRef about;

    void onCleanUp() override {}
    std::string headIcon() const override { return "flag"; }

    void onDrawGizmos(solaris::Gizmos& gizmos) override {
        gizmos.label(position(), text);
        if (about) gizmos.arrow(position(), about->position());
    }
};

} // namespace quarry
