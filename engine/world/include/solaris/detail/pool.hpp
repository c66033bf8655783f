#pragma once

#include <solaris/part.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace solaris::detail {

/// The subsets of a pool that can be walked.
enum class Lane : std::uint8_t { listening, everyTick };

/// Storage for the instances of one class, side by side, and for a position beside each. Nothing in it ever moves.
class Pool {
public:
    Pool(std::size_t size, std::size_t alignment) : size_(size), alignment_(alignment) {}

    std::size_t allocate();
    void release(std::size_t slot) { free_.push_back(slot); }

    /// Makes it hand out the lowest free slots first, as a new one would.
    void rewind();

    void* at(std::size_t slot) const { return chunks_[slot / width].items + (slot % width * size_); }
    Place& place(std::size_t slot) const { return chunks_[slot / width].places[slot % width]; }

    void include(Lane lane, std::size_t slot, bool included);
    bool includes(Lane lane, std::size_t slot) const { return (bits(lane, slot / width) & bit(slot)) != 0; }
    bool isEmpty(Lane lane) const { return counts_[indexOf(lane)] == 0; }

    /// Visits the lane in slot order. `visit` may allocate, and may take slots out of the lane. `size` is that of an
    /// instance: a caller that knows it at compile time saves a multiplication for each one.
    template <class Visit> void forEach(Lane lane, std::size_t size, Visit visit) const {
        const std::vector<std::uint64_t>& occupied = occupied_[indexOf(lane)];
        for (std::size_t word = 0; word < occupied.size(); ++word) { // NOLINT(modernize-loop-convert): it may grow
            forEachBit(occupied[word], [&](std::size_t index) { visitChunk(lane, word * width + index, size, visit); });
        }
    }

private:
    static constexpr std::size_t width = 64;
    static constexpr std::size_t laneCount = 2;

    /// As many slots as a word has bits.
    struct Chunk {
        std::byte* items = nullptr;
        Place* places = nullptr;
        std::array<std::uint64_t, laneCount> lanes{};
    };

    /// The memory behind a run of chunks.
    struct Slab {
        std::vector<std::byte> items;
        std::vector<Place> places;
    };

    static std::size_t indexOf(Lane lane) { return static_cast<std::size_t>(lane); }
    static std::uint64_t bit(std::size_t slot) { return std::uint64_t{1} << (slot % width); }
    std::uint64_t bits(Lane lane, std::size_t chunk) const { return chunks_[chunk].lanes[indexOf(lane)]; }
    void grow();

    template <class Visit> static void forEachBit(std::uint64_t word, const Visit& visit) {
        for (; word != 0; word &= word - 1) visit(static_cast<std::size_t>(std::countr_zero(word)));
    }

    template <class Visit> void visitChunk(Lane lane, std::size_t chunk, std::size_t size, Visit& visit) const {
        std::byte* const items = chunks_[chunk].items;
        const std::uint64_t atFirst = bits(lane, chunk);
        // Most chunks are filled from their start, and most visits change no lane.
        const std::uint64_t changes = changes_;
        const auto filled = static_cast<std::size_t>(std::countr_one(atFirst));
        std::size_t next = 0;
#pragma GCC unroll 4
        for (; next < filled; ++next) {
            if (changes_ != changes) [[unlikely]]
                break;
            visit(items + next * size);
        }
        forEachBit(next == width ? 0 : atFirst >> next << next, [&](std::size_t index) {
            if ((bits(lane, chunk) & bit(index)) != 0) visit(items + index * size);
        });
    }

    std::size_t size_;
    std::size_t alignment_;
    std::size_t used_ = 0;
    std::array<std::size_t, laneCount> counts_{};
    std::uint64_t changes_ = 0;
    std::array<std::vector<std::uint64_t>, laneCount> occupied_; // a bit for each chunk that has any in the lane
    std::vector<Chunk> chunks_;
    std::vector<Slab> slabs_;
    std::vector<std::size_t> free_;
};

} // namespace solaris::detail
