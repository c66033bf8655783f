#pragma once

#include <solaris/editor/namespaces.hpp>
#include <solaris/map.hpp>

#include <string>
#include <vector>

namespace solaris::editor {

/// What one edit did to a map. It holds only the stretch that changed.
class Step {
public:
    /// `selected` is the id of the object that was selected as it was made.
    Step(std::string label, std::string selected, const Map& before, const Map& after);

    const std::string& label() const { return label_; }
    bool isEmpty() const { return blocks_.isEmpty() && objects_.isEmpty() && terrainBefore_ == terrainAfter_; }
    /// Redoes it, or undoes it. Throws if the map is not as the edit found it, or left it.
    void apply(Map& map, bool isBackward) const;
    /// What to select after that in place of `id`: an object that appears, the same one under its other id, or if it
    /// is gone, the one that was selected before.
    std::string follow(const std::string& id, bool isBackward) const;

private:
    template <class Item> struct Splice {
        Splice(const std::vector<Item>& from, const std::vector<Item>& to);
        void apply(std::vector<Item>& items, bool isBackward) const;
        bool isEmpty() const { return before.empty() && after.empty(); }

        std::size_t kept = 0; ///< at the front
        std::size_t tail = 0; ///< kept at the back
        std::vector<Item> before;
        std::vector<Item> after;
    };

    std::string label_;
    std::string selected_;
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
