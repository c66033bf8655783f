#include "place_index.hpp"

#include <algorithm>
#include <bit>
#include <climits>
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

std::vector<PlaceIndex::Entry>& PlaceIndex::listFor(Cell bucket) {
    // Neighbours along x stay neighbours in memory.
    const std::size_t row = CellHash()({.y = bucket.y, .z = bucket.z}) * 0x9e3779b97f4a7c15U >> 32U;
    return lists_[(row + static_cast<std::size_t>(bucket.x)) & (lists_.size() - 1)];
}

void PlaceIndex::add(const Entry& entry) {
    const Cell bucket = bucketOf(entry.at);
    std::vector<Entry>& list = listFor(bucket);
    recordOf(*entry.object).filing = {.bucket = bucket, .index = static_cast<std::uint32_t>(list.size())};
    if (list.empty() || bucketOf(list.back().at).y != bucket.y) levels_.insert(bucket.y);
    list.push_back(entry);
}

void PlaceIndex::noteMoved() {
    for (; moved_ != nullptr; moved_ = moved_->next) note(*moved_->object);
}

void PlaceIndex::remove(GameObject& object) {
    noteMoved();
    ObjectRecord& record = recordOf(object);
    record.place->isFiled = false;
    if (!record.filing) return;
    std::vector<Entry>& list = listFor(record.filing->bucket);
    recordOf(*list.back().object).filing->index = record.filing->index;
    list[record.filing->index] = list.back();
    list.pop_back();
    record.filing.reset();
    --count_;
}

void PlaceIndex::refresh() {
    noteMoved();
    if (const std::size_t wanted = std::bit_ceil(std::max(count_, unfiled_.size())); wanted > lists_.size()) {
        for (const std::vector<Entry>& list : std::exchange(lists_, std::vector<std::vector<Entry>>(wanted))) {
            for (const Entry& entry : list) add(entry);
        }
    }
    for (const Handle<GameObject>& handle : unfiled_) {
        GameObject* const object = handle.get();
        if (object == nullptr) continue;
        remove(*object);
        add({.at = object->position(),
             .order = static_cast<std::uint32_t>(handle.index()),
             .object = {handle, object}});
        recordOf(*object).place->isFiled = true;
        recordOf(*object).tether.moved = &moved_;
        ++count_;
    }
    unfiled_.clear();
}

template <class Accept>
std::vector<ObjectRef> PlaceIndex::search(Cell first, Cell last, int slant, const Accept& accept) {
    refresh();
    found_.clear();
    const auto look = [&](const std::vector<Entry>& list) {
        for (const Entry& entry : list) {
            if (accept(entry.at)) found_.push_back(&entry);
        }
    };
    const auto span = [](int from, int to) { return std::max(static_cast<double>(to) - from + 1, 0.0); };
    const double levels = std::min(span(first.y, last.y), static_cast<double>(levels_.size()));
    const double buckets = span(first.x, last.x) * levels * span(first.z, last.z);
    if (buckets > static_cast<double>(lists_.size())) {
        std::ranges::for_each(lists_, look);
    } else if (buckets > 0) {
        for (const int y : std::ranges::subrange(levels_.lower_bound(first.y), levels_.upper_bound(last.y))) {
            for (int z = first.z; z <= last.z; ++z) {
                for (int x = first.x; x <= last.x; ++x) look(listFor({x + slant * y, y, z + slant * y}));
            }
        }
    }
    std::ranges::sort(found_, {}, &Entry::order);
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    std::vector<ObjectRef> objects(found_.size());
    std::ranges::transform(found_, objects.begin(), &Entry::object);
    return objects;
}

std::vector<ObjectRef> PlaceIndex::at(Cell cell) {
    const Cell bucket = bucketOf(placeOf(cell));
    return search(bucket, bucket, 0, [&](Vec3 place) { return cellOf(place) == cell; });
}

std::vector<ObjectRef> PlaceIndex::within(Vec3 centre, float radius) {
    // A little more, since `distance` rounds.
    const Vec3 reach = Vec3{1, 1, 1} * (radius * 1.001F);
    return search(bucketOf(centre - reach), bucketOf(centre + reach), 0,
                  [&](Vec3 place) { return distance(place, centre) <= radius; });
}

std::vector<ObjectRef> PlaceIndex::inSight(const Sight& sight) {
    const Cell first = bucketOf(sight.lowestCorner());
    const Cell last = bucketOf(sight.highestCorner());
    return search({first.x, INT_MIN, first.z}, {last.x + 1, INT_MAX, last.z + 1}, 1,
                  [&](Vec3 place) { return sight.holds(place); });
}

} // namespace solaris::detail
