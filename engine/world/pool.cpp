#include <solaris/detail/pool.hpp>

#include <algorithm>
#include <memory>

namespace solaris::detail {

std::size_t Pool::allocate() {
    if (!free_.empty()) {
        const std::size_t slot = free_.back();
        free_.pop_back();
        return slot;
    }
    if (used_ == chunks_.size() * width) grow();
    return used_++;
}

void Pool::rewind() {
    if (free_.size() == used_) {
        free_.clear();
        used_ = 0;
    }
    std::ranges::sort(free_, std::greater());
}

void Pool::include(Lane lane, std::size_t slot, bool included) {
    if (includes(lane, slot) == included) return;
    chunks_[slot / width].lanes[indexOf(lane)] ^= bit(slot);
    ++changes_;
    const std::size_t chunk = slot / width;
    std::uint64_t& occupied = occupied_[indexOf(lane)][chunk / width];
    occupied = bits(lane, chunk) != 0 ? occupied | bit(chunk) : occupied & ~bit(chunk);
    std::size_t& count = counts_[indexOf(lane)];
    count = included ? count + 1 : count - 1;
}

void Pool::grow() {
    // Doubling keeps a rare class small, and gives a common one long runs of memory for the prefetcher.
    constexpr std::size_t mostChunksAtOnce = 256;
    const std::size_t chunks = std::clamp<std::size_t>(chunks_.size(), 1, mostChunksAtOnce);
    const std::size_t bytes = chunks * width * size_;

    Slab& slab = slabs_.emplace_back(
        Slab{.items = std::vector<std::byte>(bytes + alignment_), .places = std::vector<Place>(chunks * width)});
    void* start = slab.items.data();
    std::size_t room = slab.items.size();
    auto* const items = static_cast<std::byte*>(std::align(alignment_, bytes, start, room));
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        chunks_.push_back({.items = items + chunk * width * size_, .places = &slab.places[chunk * width]});
    }
    for (std::vector<std::uint64_t>& occupied : occupied_) occupied.resize(chunks_.size() / width + 1);
}

} // namespace solaris::detail
