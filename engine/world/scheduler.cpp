#include "scheduler.hpp"

#include <algorithm>

namespace solaris::detail {

void Scheduler::add(Member& member) {
    if (!updates(member)) return;
    ++count_;
    member.lastUpdate = now_;
    noteChange(member);
}

void Scheduler::remove(const Member& member) {
    if (updates(member)) --count_;
}

void Scheduler::noteChange(Member& member) {
    if (updates(member)) changed_.push_back({.owner = member.part->object().handle(), .member = &member});
}

void Scheduler::applyChanges() {
    for (const Entry& entry : changed_) {
        if (entry.owner.get() != nullptr && entry.member->started) file(entry);
    }
    changed_.clear();
}

void Scheduler::file(const Entry& entry) {
    Member& member = *entry.member;
    const auto interval = static_cast<std::uint64_t>(static_cast<GameBehaviour*>(member.part)->updateInterval());
    if (member.pool->includes(Lane::everyTick, member.slot)) member.lastUpdate = now_;

    // The whole lane is told one tick's time, so one that is owed more is run from the waiting list once more.
    const bool everyTick = interval == 1 && member.lastUpdate == now_;
    member.pool->include(Lane::everyTick, member.slot, everyTick);
    const std::uint64_t next = everyTick ? 0 : std::max(member.lastUpdate + interval, now_ + 1);
    if (next != 0 && next != member.nextUpdate) waiting_[next].push_back(entry);
    member.nextUpdate = next;
}

void Scheduler::tick(const Population& population) {
    ++now_;
    const std::vector<Entry> due = takeDue();

    ArgumentsOf<&GameBehaviour::onUpdate> arguments(secondsPerTick_);
    population.broadcast(hookKey<&GameBehaviour::onUpdate>(), Lane::everyTick, &arguments);

    for (const auto& [owner, member] : due) {
        if (owner.get() == nullptr) continue;
        const std::uint64_t waited = now_ - std::exchange(member->lastUpdate, now_);
        callHook<&GameBehaviour::onUpdate>(*member, static_cast<float>(waited) * secondsPerTick_);
    }
}

std::vector<Scheduler::Entry> Scheduler::takeDue() {
    const auto list = waiting_.extract(now_);
    if (list.empty()) return {};

    std::vector<Entry> due;
    for (const Entry& entry : list.mapped()) {
        // An entry stays behind when its behaviour is destroyed or changes its interval.
        if (entry.owner.get() == nullptr || entry.member->nextUpdate != now_) continue;
        entry.member->nextUpdate = 0;
        due.push_back(entry);
    }
    // Before any of them runs, so that none is lost if another throws.
    changed_.insert(changed_.end(), due.begin(), due.end());
    return due;
}

void Scheduler::rewind() {
    origin_ = now_;
    if (count_ == 0) waiting_.clear();
}

} // namespace solaris::detail
