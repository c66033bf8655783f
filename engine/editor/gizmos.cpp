#include <solaris/editor/gizmos.hpp>
#include <solaris/game_behaviour.hpp>

#include <fmt/format.h>

namespace solaris::editor::gizmos {
namespace {

std::string describeShape(const Gizmos::Shape& shape) {
    const std::string from = toString(shape.from);
    switch (shape.kind) {
    case Gizmos::Kind::line: return fmt::format("line {} to {}", from, toString(shape.to));
    case Gizmos::Kind::arrow: return fmt::format("arrow {} to {}", from, toString(shape.to));
    case Gizmos::Kind::box: return fmt::format("box {} to {}", from, toString(shape.to));
    case Gizmos::Kind::radius: return fmt::format("radius {} around {}", shape.radius, from);
    case Gizmos::Kind::label: break;
    }
    return fmt::format("label \"{}\" at {}", shape.text, from);
}

} // namespace

void forEachShape(World& world, const std::vector<ObjectRef>& objects,
                  const std::function<void(const GameObject&, const Gizmos::Shape&)>& visit) {
    if (world.mode() == Mode::play) return;
    world.visitInEditor(objects, [&](Part& part) {
        Gizmos drawn;
        if (auto* behaviour = dynamic_cast<GameBehaviour*>(&part)) behaviour->onDrawGizmos(drawn);
        for (const Gizmos::Shape& shape : drawn.shapes()) visit(part.object(), shape);
    });
}

std::string describe(World& world) {
    if (world.mode() == Mode::play) return "Play draws no gizmos; use /mode edit or /mode debug\n";
    std::string text;
    forEachShape(world, world.objectsInEditor(), [&](const GameObject& object, const Gizmos::Shape& shape) {
        text += fmt::format("{}: {} {}\n", labelOf(object), describeShape(shape), toString(shape.colour));
    });
    return text;
}

} // namespace solaris::editor::gizmos
