#include "report/faults.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace solstrip {

namespace {

std::vector<std::string> without(const std::vector<std::string>& hooks, const std::vector<std::string>& others) {
    std::vector<std::string> rest;
    std::ranges::set_difference(hooks, others, std::back_inserter(rest));
    return rest;
}

/// For a behaviour that the code has.
std::vector<Note> changedHooks(const Facts& facts, const Behaviour& behaviour, const LockDifference& difference) {
    const Place record = facts.entities[behaviour.record].place;
    const auto overrideOf = [&](const std::string& name, bool empty) {
        const auto hook = std::ranges::find_if(
            behaviour.hooks, [&](const Hook& each) { return each.empty == empty && lockedName(facts, each) == name; });
        if (hook == behaviour.hooks.end()) return Place{};
        const Place place = facts.entities[hook->overrider].place;
        return place && facts.files[place.file].owned ? place : record;
    };
    const auto before = difference.before.value_or(std::vector<std::string>());
    std::vector<Note> notes;
    for (const std::string& hook : without(*difference.after, before)) {
        notes.push_back({overrideOf(hook, false),
                         fmt::format("'{}' has the hook '{}', which the lock does not list", behaviour.name, hook)});
    }
    for (const std::string& hook : without(before, *difference.after)) {
        const Place emptied = overrideOf(hook, true);
        notes.push_back(
            {emptied ? emptied : record, fmt::format("the lock lists the hook '{}' of '{}', which {}", hook,
                                                     behaviour.name, emptied ? "is now empty" : "is not overridden")});
    }
    if (notes.empty())
        notes.push_back({record, fmt::format("the lock does not list the behaviour '{}'", behaviour.name)});
    return notes;
}

} // namespace

std::vector<Fault> lockFaults(const Facts& facts, const Plan& plan, Positions& positions, const Lock& locked,
                              const std::vector<LockDifference>& differences, const std::string& lockFile) {
    std::vector<Fault> faults;
    const auto add = [&](Position position, const std::string& problem) {
        faults.push_back({lockCode, std::move(position), fmt::format("{}; {}", problem, lockRemedy)});
    };
    for (const LockDifference& each : differences) {
        if (!each.after) {
            add({lockFile, locked.lines.at({each.behaviour, *each.before}), 0, {}},
                fmt::format("the lock lists the behaviour '{}', which is gone", each.behaviour));
            continue;
        }
        // Two programs may each have a behaviour of one name.
        const auto named = std::ranges::equal_range(plan.behaviours, each.behaviour, {}, &Behaviour::name);
        const Behaviour& behaviour = *std::ranges::find_if(
            named, [&](const Behaviour& candidate) { return lockEntry(facts, candidate).hooks == *each.after; });
        for (const Note& note : changedHooks(facts, behaviour, each)) add(positions(note.place), note.message);
    }
    return faults;
}

} // namespace solstrip
