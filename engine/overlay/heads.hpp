#pragma once

#include "widgets.hpp"

#include <solaris/block_atlas.hpp>
#include <solaris/window.hpp>

#include <map>

namespace solaris::editor {

/// A small cube that fills the square at `at`.
void drawSwatch(ImDrawList& list, ImVec2 at, float side, const BlockLook& look);

/// The pictures that stand for objects.
class Heads {
public:
    Heads(const Window& window, const BlockAtlas& atlas);

    /// Fills the square at `at`. A name with no picture of its own gets its block, or else its first letter.
    void draw(ImDrawList& list, ImVec2 at, float side, const std::string& name) const;

private:
    const BlockAtlas* atlas_;
    SOL_ONLY(icons) std::map<std::string, Texture> pictures_;
};

} // namespace solaris::editor
