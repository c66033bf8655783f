#include "scan/batches.hpp"

#include "project/arguments.hpp"
#include "project/flags.hpp"

#include <llvm/Support/MathExtras.h>

#include <algorithm>

namespace solstrip {

namespace {

constexpr std::size_t largestBatch = std::numeric_limits<SourceSet>::digits;
/// A source costs about so many times as much alone as it adds to a batch.
constexpr std::size_t costAlone = 8;

std::size_t readInVain(const std::vector<Deferral>& deferred) {
    return std::ranges::count_if(deferred, [](const Deferral& each) { return !each.unread && !each.alone; });
}

/// The last of those that have the commonest objection. Headers that are read for it are likely to suit the others.
const Deferral& leader(const std::vector<Deferral>& deferred) {
    return *std::ranges::max_element(deferred, {}, [&](const Deferral& each) {
        return std::pair(each.unread ? 0 : std::ranges::count(deferred, each.reason, &Deferral::reason), each.source);
    });
}

} // namespace

std::vector<Sources> makeBatches(const Project& project, const Profile& profile) {
    std::map<std::vector<std::string>, Sources> groups;
    for (std::size_t index = 0; index < project.sources.size(); ++index) {
        const Source& source = project.sources[index];
        std::vector<std::string> command = parseCommand(source, profile);
        const std::vector<Argument> arguments = parseArguments(command);
        if (compilesCxx(arguments, source.file) && fs::exists(source.file))
            std::erase(command, lastValue(arguments, Role::input));
        command.push_back(source.directory);
        groups[std::move(command)].push_back(index);
    }
    std::vector<Sources> batches;
    for (const auto& [command, group] : groups) {
        const std::size_t count = llvm::divideCeil(group.size(), largestBatch);
        const auto start = [&, &group = group](std::size_t batch) {
            return group.begin() + static_cast<std::ptrdiff_t>(group.size() * batch / count);
        };
        for (std::size_t batch = 0; batch < count; ++batch) batches.emplace_back(start(batch), start(batch + 1));
    }
    std::ranges::sort(batches, {}, [](const Sources& batch) { return std::pair(~batch.size(), batch.front()); });
    return batches;
}

bool wasWasteful(const Sources& batch, const std::vector<Deferral>& deferred) {
    return costAlone * (batch.size() - deferred.size()) < readInVain(deferred) + costAlone;
}

std::vector<Sources> batchAgain(const Sources& batch, const std::vector<Deferral>& deferred, bool followsWaste) {
    if (deferred.empty()) return {};
    const std::size_t accepted = batch.size() - deferred.size();
    const bool hopeless = followsWaste && wasWasteful(batch, deferred);
    std::vector<Sources> parses(1);
    for (const Deferral& each : deferred)
        (each.alone || (hopeless && !each.unread) ? parses.emplace_back() : parses.front())
            .push_back(batch[each.source]);
    // A source spoils only those that come after it.
    Sources& together = parses.front();
    std::ranges::reverse(together);
    const auto first = std::ranges::find(together, batch[leader(deferred).source]);
    if (first != together.end()) std::rotate(together.begin(), first, first + 1);
    // So many that were not even read would take several more rounds, which no other job could help with.
    if (together.size() > std::max<std::size_t>(4 * accepted, 8) && 2 * readInVain(deferred) < together.size()) {
        Sources half(together.begin() + std::ssize(together) / 2, together.end());
        together.resize(together.size() - half.size());
        parses.insert(parses.begin(), std::move(half));
    }
    std::erase(parses, Sources());
    return parses;
}

} // namespace solstrip
