#pragma once

#include "bench.hpp"
#include "sketch.hpp"

namespace solaris::editor {

/// The world in Edit: its heads, and what the pointer does there with each tool.
class Viewport {
public:
    explicit Viewport(Bench& bench) : bench_(&bench) {}

    void draw();
    /// Ends a drag or a stroke.
    void letGo() {
        grab_.reset();
        stroke_.reset();
    }
    /// False where a drag with the left button is free to pan.
    bool usesLeftButton() const { return bench_->tool != Tool::select || !hovered_.empty(); }
    const std::string& pointedAt() const { return pointedAt_; }

private:
    struct Grab {
        Vec3 from;
        Point offset; // from the pointer to the object's foot
    };

    Area areaOf(const Sketch& sketch, const GameObject& object) const;
    void drawHeads(const Sketch& sketch, bool isPointing);
    void drawStack(const Sketch& sketch, const std::vector<ObjectRef>& stack);
    void drawSelection(const Sketch& sketch) const;
    void drawPicker();

    Pick pickAt(Point point) const;
    void select(const Sketch& sketch, bool isPointing);
    void drag();
    void place(const Sketch& sketch);
    void paint(const Sketch& sketch, bool isPointing);

    Bench* bench_;
    std::vector<ObjectRef> hovered_; // the stack under the pointer
    std::vector<ObjectRef> picking_; // the stack whose picker is open
    Cell pickedCell_;
    std::optional<Grab> grab_;
    std::optional<Cell> stroke_; // where the box that is being painted began
    std::string pointedAt_;
};

} // namespace solaris::editor
