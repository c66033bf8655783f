#include "panels.hpp"
#include "sketch.hpp"

#include <solaris/editor/gizmos.hpp>
#include <solaris/scene.hpp>

#include <algorithm>

namespace solaris::editor {

void drawGizmos(Bench& bench) {
    const Scene& scene = *bench.place().scene;
    const Sketch sketch(scene.camera(), bench.place().window->screen());
    std::vector<ObjectRef> objects = scene.objects();
    if (bench.selected() && std::ranges::count(objects, bench.selected()) == 0) objects.push_back(bench.selected());
    std::map<Cell, float> labelled; // how far down the next label of each cell goes
    gizmos::forEachShape(bench.world(), objects, [&](const GameObject& object, const Gizmos::Shape& shape) {
        // What starts at the object glides with it.
        const Vec3 from = (shape.from == object.position() ? scene.placeOf(object) : shape.from) + toFoot;
        switch (shape.kind) {
        case Gizmos::Kind::line: sketch.line(from, shape.to + toFoot, shape.colour); break;
        case Gizmos::Kind::arrow: sketch.arrow(from, shape.to + toFoot, shape.colour); break;
        case Gizmos::Kind::box: sketch.box(shape.from, shape.to, shape.colour); break;
        case Gizmos::Kind::radius: sketch.ring(from, shape.radius, shape.colour); break;
        case Gizmos::Kind::label:
            const Point at = sketch.project(from);
            drawPlate({at.x, at.y + 14 + (labelled[cellOf(shape.from)] += 19)}, shape.text, shape.colour);
            break;
        }
    });
}

} // namespace solaris::editor
