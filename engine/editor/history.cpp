#include <solaris/editor/history.hpp>
#include <solaris/error.hpp>

#include <algorithm>
#include <span>

namespace solaris::editor {

template <class Item> Step::Splice<Item>::Splice(const std::vector<Item>& from, const std::vector<Item>& to) {
    const auto [fromFirst, toFirst] = std::ranges::mismatch(from, to);
    const auto [fromLast, toLast] =
        std::mismatch(from.rbegin(), std::reverse_iterator(fromFirst), to.rbegin(), std::reverse_iterator(toFirst));
    kept = static_cast<std::size_t>(fromFirst - from.begin());
    tail = static_cast<std::size_t>(fromLast - from.rbegin());
    before.assign(fromFirst, fromLast.base());
    after.assign(toFirst, toLast.base());
}

template <class Item> void Step::Splice<Item>::apply(std::vector<Item>& items, bool isBackward) const {
    const std::vector<Item>& out = isBackward ? after : before;
    const std::vector<Item>& in = isBackward ? before : after;
    if (items.size() != kept + out.size() + tail ||
        !std::ranges::equal(std::span(items).subspan(kept, out.size()), out)) {
        throw Error("the map's file was changed by something else after that edit, so it cannot be undone or redone");
    }
    const auto first = items.begin() + static_cast<std::ptrdiff_t>(kept);
    items.insert(items.erase(first, first + std::ssize(out)), in.begin(), in.end());
}

Step::Step(std::string label, std::string selected, const Map& before, const Map& after)
    : label_(std::move(label)), selected_(std::move(selected)), blocks_(before.blocks, after.blocks),
      objects_(before.objects, after.objects), terrainBefore_(before.terrain), terrainAfter_(after.terrain) {}

void Step::apply(Map& map, bool isBackward) const {
    blocks_.apply(map.blocks, isBackward);
    objects_.apply(map.objects, isBackward);
    if (terrainBefore_ != terrainAfter_) map.terrain = isBackward ? terrainBefore_ : terrainAfter_;
}

std::string Step::follow(const std::string& id, bool isBackward) const {
    const std::vector<StoredObject>& out = isBackward ? objects_.after : objects_.before;
    const std::vector<StoredObject>& in = isBackward ? objects_.before : objects_.after;
    if (out.empty() && in.size() == 1) return in.front().id;
    const auto was = std::ranges::find(out, id, &StoredObject::id);
    if (was == out.end() || std::ranges::count(in, id, &StoredObject::id) > 0) return id;
    return in.size() == out.size() ? in[static_cast<std::size_t>(was - out.begin())].id : selected_;
}

} // namespace solaris::editor
