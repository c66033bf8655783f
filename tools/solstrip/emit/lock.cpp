#include "emit/lock.hpp"

#include "io/error.hpp"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <algorithm>

namespace solstrip {

namespace {

constexpr unsigned formatVersion = 1;

std::string parseHeading(llvm::StringRef line, const fs::path& file) {
    llvm::SmallVector<llvm::StringRef> parts;
    if (!llvm::Regex("^#[ \t]*hooks\\.lock[ \t]+format[ \t]+([0-9]+)[ \t]+profile[ \t]+(.+)$").match(line, &parts)) {
        throw Error(
            "{}:1: expected '# hooks.lock format {} profile NAME'; run 'solstrip check --update' on a removed file "
            "to write it anew",
            file.string(), formatVersion);
    }
    if (parts[1] != std::to_string(formatVersion)) {
        throw Error("{}:1: this solstrip reads format {}, not {}; use a newer solstrip", file.string(), formatVersion,
                    parts[1].str());
    }
    return parts[2].str();
}

std::optional<LockEntry> parseEntry(llvm::StringRef line) {
    const auto [name, hooks] = line.rsplit(':');
    if (name.size() == line.size() || name.trim().empty() || name.ends_with(":")) return std::nullopt;
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(hooks, words);
    LockEntry entry{name.trim().str(), {words.begin(), words.end()}};
    std::ranges::sort(entry.hooks);
    return entry;
}

} // namespace

std::string lockedName(const Facts& facts, const Hook& hook) {
    std::string name = facts.entities[hook.method].name;
    std::erase(name, ' '); // `operator bool`
    return name;
}

LockEntry lockEntry(const Facts& facts, const Behaviour& behaviour) {
    LockEntry entry{behaviour.name, {}};
    for (const Hook& hook : behaviour.registeredHooks()) entry.hooks.push_back(lockedName(facts, hook));
    std::ranges::sort(entry.hooks);
    return entry;
}

Lock makeLock(const Facts& facts, const Plan& plan, std::string profile) {
    Lock lock{std::move(profile), {}};
    for (const Behaviour& behaviour : plan.behaviours) lock.entries.insert(lockEntry(facts, behaviour));
    return lock;
}

std::string formatLock(const Lock& lock) {
    std::vector<std::string> lines;
    lines.reserve(lock.entries.size());
    for (const LockEntry& entry : lock.entries) {
        lines.push_back(
            fmt::format("{}:{}{}\n", entry.behaviour, entry.hooks.empty() ? "" : " ", llvm::join(entry.hooks, " ")));
    }
    std::ranges::sort(lines);
    return fmt::format("# hooks.lock format {} profile {}\n{}", formatVersion, lock.profile, llvm::join(lines, ""));
}

Lock parseLock(std::string_view text, const fs::path& file) {
    llvm::StringRef rest = text;
    rest.consume_front(byteOrderMark);
    llvm::SmallVector<llvm::StringRef> lines;
    rest.split(lines, '\n');
    Lock lock{parseHeading(lines.front().trim(), file), {}};
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const llvm::StringRef line = lines[index].trim();
        if (line.empty()) continue;
        const auto entry = parseEntry(line);
        if (!entry) {
            throw Error("{}:{}: expected 'Behaviour: hook hook', found '{}'; mend the line, or remove the file and run "
                        "'solstrip check --update'",
                        file.string(), index + 1, line.str());
        }
        lock.entries.insert(*entry);
        lock.lines.emplace(*entry, index + 1);
    }
    return lock;
}

std::vector<LockDifference> compare(const Lock& before, const Lock& after) {
    std::vector<LockDifference> differences;
    for (const LockEntry& entry : before.entries) {
        if (!after.entries.contains(entry)) differences.push_back({entry.behaviour, entry.hooks, std::nullopt});
    }
    for (const LockEntry& entry : after.entries) {
        if (before.entries.contains(entry)) continue;
        const auto changed = std::ranges::find_if(
            differences, [&](const LockDifference& each) { return each.behaviour == entry.behaviour && !each.after; });
        if (changed != differences.end()) {
            changed->after = entry.hooks;
        } else {
            differences.push_back({entry.behaviour, std::nullopt, entry.hooks});
        }
    }
    std::ranges::sort(differences, {},
                      [](const LockDifference& each) { return std::tie(each.behaviour, each.before, each.after); });
    return differences;
}

std::string formatDifference(const LockDifference& difference) {
    const bool both = difference.before && difference.after;
    std::string line = fmt::format("{} {}:", both ? '~' : difference.after ? '+' : '-', difference.behaviour);
    std::vector<std::string> before = difference.before.value_or(std::vector<std::string>());
    for (const std::string& hook : difference.after.value_or(std::vector<std::string>())) {
        const auto known = std::ranges::find(before, hook);
        line += (both && known == before.end() ? " +" : " ") + hook;
        if (known != before.end()) before.erase(known);
    }
    for (const std::string& hook : before) line += (both ? " -" : " ") + hook;
    return line;
}

} // namespace solstrip
