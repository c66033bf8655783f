#include <solaris/layers.hpp>

namespace solaris {

void Layers::showOn(Renderer& renderer) const {
    renderer.clear();
    for (const auto& [layer, drawings] : layers_) {
        for (const Drawing& drawing : drawings) renderer.draw(drawing);
    }
    renderer.present();
}

} // namespace solaris
