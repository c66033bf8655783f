#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/map.hpp>

#include <string>
#include <vector>

namespace solaris::editor {

/// What one edit did to a map. It holds only the stretch that changed.
class Step {
public:
    Step(std::string label, const Map& before, const Map& after);

    const std::string& label() const { return label_; }
    /// Throws if the map is not as the edit left it.
    void undo(Map& map) const;
    /// Throws if the map is not as the edit found it.
    void redo(Map& map) const;

private:
    template <class Item> struct Splice {
        Splice(const std::vector<Item>& from, const std::vector<Item>& to);
        void apply(std::vector<Item>& items, bool isBackward) const;

        std::size_t kept = 0; ///< at the front
        std::size_t tail = 0; ///< kept at the back
        std::vector<Item> before;
        std::vector<Item> after;
    };

    void apply(Map& map, bool isBackward) const;

    std::string label_;
    Splice<StoredBlocks> blocks_;
    Splice<StoredObject> objects_;
    std::optional<Terrain> terrainBefore_;
    std::optional<Terrain> terrainAfter_;
};

/// Of one map. The latest step is the last of each list.
struct History {
    std::vector<Step> done;
    std::vector<Step> undone;
};

} // namespace solaris::editor
