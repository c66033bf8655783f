#include "gizmo_text.hpp"

#include <solaris/game_behaviour.hpp>

#include <fmt/core.h>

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

std::string describeBehaviour(GameBehaviour& behaviour) {
    const std::string label = labelOf(behaviour.object());
    Gizmos drawn;
    behaviour.onDrawGizmos(drawn);
    std::string text;
    for (const Gizmos::Shape& shape : drawn.shapes()) {
        text += fmt::format("{}: {} {}\n", label, describeShape(shape), toString(shape.colour));
    }
    return text;
}

} // namespace

std::string describe(World& world) {
    if (world.mode() == Mode::play) return "Play draws no gizmos; use /mode edit or /mode debug\n";
    std::string text;
    world.forEachInEditor([&](Part& part) {
        if (auto* behaviour = dynamic_cast<GameBehaviour*>(&part)) text += describeBehaviour(*behaviour);
    });
    return text;
}

} // namespace solaris::editor::gizmos
