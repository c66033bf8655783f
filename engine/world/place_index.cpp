#include "place_index.hpp"

#include <algorithm>
#include <utility>

namespace solaris::detail {
namespace {

/// Four blocks to a side.
Cell bucketOf(Vec3 place) {
    const Cell cell = cellOf(place);
    return {.x = cell.x >> 2, .y = cell.y >> 2, .z = cell.z >> 2};
}

} // namespace

void PlaceIndex::note(GameObject& object) {
    // Or a game that spawns and destroys for ever, and has stopped searching, would grow for ever.
    if (unfiled_.size() == unfiled_.capacity()) {
        std::erase_if(unfiled_, [](const Handle<GameObject>& handle) { return handle.get() == nullptr; });
        unfiled_.reserve(2 * unfiled_.size());
    }
    unfiled_.push_back(object.handle());
}

void PlaceIndex::remove(GameObject& object) {
    ObjectRecord& record = recordOf(object);
    record.place->isFiled = false;
    const std::optional<Filing> filing = std::exchange(record.filing, {});
    if (!filing) return;
    const auto bucket = buckets_.find(filing->bucket);
    std::vector<GameObject*>& objects = bucket->second;
    if (objects.back() != &object) recordOf(*objects.back()).filing->index = filing->index;
    objects[filing->index] = objects.back();
    objects.pop_back();
    if (objects.empty()) buckets_.erase(bucket);
}

void PlaceIndex::file(GameObject& object) {
    ObjectRecord& record = recordOf(object);
    const Cell bucket = bucketOf(record.place->at);
    if (!record.filing || record.filing->bucket != bucket) {
        remove(object);
        std::vector<GameObject*>& objects = buckets_[bucket];
        record.filing = {.bucket = bucket, .index = static_cast<std::uint32_t>(objects.size())};
        objects.push_back(&object);
    }
    record.place->isFiled = true;
}

std::vector<GameObject*> PlaceIndex::near(Vec3 low, Vec3 high) {
    for (const Handle<GameObject>& handle : unfiled_) {
        if (GameObject* object = handle.get()) file(*object);
    }
    unfiled_.clear();

    const Cell first = bucketOf(low);
    const Cell last = bucketOf(high);
    const auto span = [](int from, int to) { return std::max(static_cast<double>(to) - from + 1, 0.0); };
    const double count = span(first.x, last.x) * span(first.y, last.y) * span(first.z, last.z);
    std::vector<GameObject*> found;
    if (count > static_cast<double>(buckets_.size())) {
        for (const auto& [bucket, objects] : buckets_) found.insert(found.end(), objects.begin(), objects.end());
        return found;
    }
    for (int y = first.y; count > 0 && y <= last.y; ++y) {
        for (int z = first.z; z <= last.z; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                const auto bucket = buckets_.find({x, y, z});
                if (bucket != buckets_.end()) found.insert(found.end(), bucket->second.begin(), bucket->second.end());
            }
        }
    }
    return found;
}

} // namespace solaris::detail
