#pragma once

#include "scan/batches.hpp"
#include "scan/cache.hpp"

#include <functional>

namespace solstrip {

struct ScanOptions {
    unsigned jobs = 0;   ///< 0: one for each core.
    fs::path cache;      ///< Empty: none.
    bool batches = true; ///< Or else each source is parsed alone and whole, which gives the same facts slowly.
    std::function<void(std::size_t done, const Source& latest)> progress = {};
    std::function<void(const std::string& line)> log = {}; ///< Is told of each parse, and why it was needed.
};

fs::path defaultCache(const Project& project);

/// Finds a project's facts. What the rules strip has no bearing on them, nor have the options.
class Scan {
public:
    Scan(const Project& project, const Rules& rules, ScanOptions options);

    /// Under Depth::hooks, facts with `marks` hold nothing else.
    Facts facts(Depth depth);

    /// Whether the cache has been filled beyond Depth::hooks, which makes the deeper scan the quicker.
    [[nodiscard]] bool hasGoneDeep();

    /// Only puts every `count`th batch into the cache, from the one at `index` on.
    void fillShard(std::size_t index, std::size_t count);

    /// A text that was worked out from the facts and from `question` alone, if the facts are still the same.
    [[nodiscard]] std::optional<std::string> recall(std::string_view question) const;
    /// Call it after `facts`.
    void remember(std::string_view question, const std::string& answer) const;

private:
    using Take = std::function<void(Part part, const Sources& accepted)>;

    const std::vector<Sources>& batches();
    [[nodiscard]] Depth effective(Depth depth) const;
    [[nodiscard]] std::uint64_t keyOf(const Sources& sources, Depth depth) const;
    void store(std::uint64_t key, const Part& part) const;
    [[nodiscard]] std::vector<Deferral> beingEdited(const Sources& sources, const Cache::Entry& stale) const;
    Part parseWithout(const Sources& sources, const std::vector<Deferral>& left, Depth depth);
    Part partOf(const Sources& sources, Depth depth);
    void scanAll(const std::vector<Sources>& parses, Depth depth, const Take& take);
    Part scanWhole(Depth depth);
    const std::string& textOf(const fs::path& file);

    const Project& project_;
    const Rules& rules_;
    ScanOptions options_;
    Disk disk_;
    Cache cache_;
    std::vector<std::uint64_t> keys_; ///< Of each source.
    std::uint64_t key_ = 0;           ///< Of all together.
    std::vector<Sources> batches_;
    Part read_; ///< The inputs of the facts so far.
    std::mutex reporting_;
};

/// Code may nest this deep. The stages recurse over it, so they run on threads with `stackBytes` of stack.
inline constexpr unsigned nestingLimit = 20'000;
inline constexpr unsigned stackBytes = 1U << 30U;

} // namespace solstrip
