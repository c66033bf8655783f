#include <solaris/solaris.hpp>

#include <cstdint>

namespace quarry {

using solaris::rgb;
using solaris::shaded;

enum class Shape : std::uint8_t { tree, bush, torch, crystal };

/// Scenery. It overrides no hook that a tick runs, so a tick costs the same however many there are.
class Prop : public solaris::GameBehaviour, public solaris::Drawable {
public:
    SOL_PROPERTY Shape shape = Shape::tree;
    SOL_PROPERTY solaris::Colour tint = rgb(0x3f8f4a);

    void onCleanUp() override {}
    std::string headIcon() const override { return shape == Shape::tree ? "tree" : object().name(); }

    void onDraw(solaris::Figure& figure) const override {
        constexpr solaris::Colour bark = rgb(0x7a5230);
        switch (shape) {
        case Shape::tree:
            figure.box({}, {0.36F, 1.4F, 0.36F}, bark);
            figure.box({.y = 1.4F}, {1.9F, 0.8F, 1.9F}, tint);
            figure.box({.y = 2.2F}, {1.3F, 0.7F, 1.3F}, shaded(tint, 1.12F));
            figure.box({.y = 2.9F}, {0.6F, 0.5F, 0.6F}, shaded(tint, 1.25F));
            break;
        case Shape::bush:
            figure.box({}, {0.8F, 0.45F, 0.8F}, tint);
            figure.box({0.1F, 0.45F, -0.1F}, {0.45F, 0.2F, 0.45F}, shaded(tint, 1.2F));
            break;
        case Shape::torch:
            figure.box({}, {0.12F, 1, 0.12F}, bark);
            figure.box({.y = 1}, {0.24F, 0.22F, 0.24F}, tint);
            figure.box({.y = 1.22F}, {0.12F, world().ticks() / 4 % 2 == 0 ? 0.1F : 0.18F, 0.12F}, rgb(0xfff0a8));
            break;
        case Shape::crystal:
            figure.box({-0.1F, 0, -0.1F}, {0.3F, 1.1F, 0.3F}, tint);
            figure.box({0.22F, 0, -0.05F}, {0.2F, 0.6F, 0.2F}, shaded(tint, 1.2F));
            figure.box({-0.1F, 0, 0.22F}, {0.2F, 0.4F, 0.2F}, shaded(tint, 0.85F));
            break;
        }
    }
};

} // namespace quarry
