#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <ranges>
#include <vector>

namespace solaris {

template <class T> class HandleTable;

/// Points at a T until its table lets go of it, and is empty from then on. It must not outlive the table.
template <class T> class Handle {
public:
    Handle() = default;

    T* get() const { return slot_ != nullptr && slot_->generation == generation_ ? slot_->target : nullptr; }

    /// Its place in the table's order. The handle must not be empty.
    std::size_t index() const { return slot_->index; }

private:
    friend class HandleTable<T>;

    struct Slot {
        T* target = nullptr;
        std::uint64_t generation = 0;
        std::size_t index = 0;
    };

    explicit Handle(const Slot& slot) : slot_(&slot), generation_(slot.generation) {}

    const Slot* slot_ = nullptr;
    std::uint64_t generation_ = 0;
};

template <class T> class HandleTable {
public:
    Handle<T> add(T& target) {
        if (free_.empty()) {
            free_.push_back(slots_.size());
            slots_.push_back({.index = slots_.size()});
        }
        Slot& slot = slots_[free_.back()];
        free_.pop_back();
        slot.target = &target;
        return Handle<T>(slot);
    }

    void remove(Handle<T> handle) {
        Slot& slot = slots_[handle.index()];
        slot.target = nullptr;
        ++slot.generation;
        free_.push_back(slot.index);
    }

    /// Makes the table hand out the lowest free indexes first, as a new one would. Old handles stay empty.
    void rewind() {
        free_.clear();
        for (const Slot& slot : std::views::reverse(slots_)) {
            if (slot.target == nullptr) free_.push_back(slot.index);
        }
    }

    bool empty() const { return free_.size() == slots_.size(); }

    std::vector<Handle<T>> all() const {
        std::vector<Handle<T>> result;
        result.reserve(slots_.size() - free_.size());
        for (const Slot& slot : slots_) {
            if (slot.target != nullptr) result.push_back(Handle<T>(slot));
        }
        return result;
    }

    std::vector<T*> targets() const {
        std::vector<T*> result;
        result.reserve(slots_.size() - free_.size());
        for (const Handle<T>& handle : all()) result.push_back(handle.get());
        return result;
    }

private:
    using Slot = Handle<T>::Slot;

    std::deque<Slot> slots_;
    std::vector<std::size_t> free_;
};

} // namespace solaris
