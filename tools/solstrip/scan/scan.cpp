#include "scan/scan.hpp"

#include "io/error.hpp"
#include "scan/clang/parse.hpp"
#include "scan/clang/preprocessing.hpp"
#include "scan/hash.hpp"
#include "scan/merge.hpp"

#include <llvm/Support/Threading.h>
#include <llvm/Support/thread.h>

#include <atomic>
#include <map>
#include <mutex>

namespace solstrip {

namespace {

void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& run) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) run(index);
    };
    std::vector<llvm::thread> threads;
    while (threads.size() < std::min<std::size_t>(llvm::hardware_concurrency(jobs).compute_thread_count(), count)) {
        threads.emplace_back(std::optional(stackBytes), work);
    }
    for (llvm::thread& thread : threads) thread.join();
}

class Scan {
public:
    Scan(const Project& project, const Profile& profile, const ScanOptions& options)
        : project_(project), profile_(profile), options_(options), disk_(project),
          cache_(options.cache, project, profile, disk_) {
        for (const Source& source : project.sources) keys_.push_back(cache_.keyOf(source));
    }

    Facts run() {
        std::uint64_t key = hashWords(project_.linksKnown);
        for (std::size_t index = 0; index < keys_.size(); ++index) {
            key = hashWords(key, keys_[index]);
            for (const std::size_t program : project_.sources[index].programs) key = hashWords(key, program);
        }
        std::optional<Scanned> whole = cache_.load(key);
        if (!whole) {
            whole = scanSources();
            cache_.store(key, *whole);
            cache_.prune();
        }
        for (File& file : whole->facts.files) {
            if (file.owned) file.text = textOf(file.path);
        }
        return std::move(whole->facts);
    }

private:
    const std::string& textOf(const fs::path& file) {
        const std::string* text = disk_.content(file);
        if (text == nullptr) throw Error("cannot read {}; check that it exists and may be read", file.string());
        return *text;
    }

    Scanned scanSource(std::size_t index) {
        if (auto stored = cache_.load(keys_[index])) return std::move(*stored);
        Scanned part = parse(project_, project_.sources[index], profile_, disk_);
        cache_.store(keys_[index], part);
        return part;
    }

    Scanned scanSources() {
        Scanned whole;
        Merger merger(project_);
        std::map<std::size_t, Facts> waiting;
        std::size_t merged = 0;
        std::mutex merging;
        inParallel(keys_.size(), options_.jobs, [&](std::size_t index) {
            Scanned part = scanSource(index);
            const std::scoped_lock lock(merging);
            whole.inputs.merge(part.inputs);
            waiting.emplace(index, std::move(part.facts));
            // In the sources' order, so that no id depends on which job came first.
            for (; waiting.contains(merged); ++merged) merger.add(std::move(waiting.extract(merged).mapped()));
            if (options_.progress) options_.progress(merged + waiting.size(), project_.sources[index]);
        });
        whole.facts = std::move(merger).finish();
        for (FileId id = 0; id < whole.facts.files.size(); ++id) {
            File& file = whole.facts.files[id];
            if (file.owned) file.directives = findDirectives(id, textOf(file.path));
        }
        return whole;
    }

    const Project& project_;
    const Profile& profile_;
    const ScanOptions& options_;
    Disk disk_;
    Cache cache_;
    std::vector<std::uint64_t> keys_; ///< Of each source.
};

} // namespace

fs::path defaultCache(const Project& project) {
    return project.build / "solstrip/cache";
}

Facts scan(const Project& project, const Rules& rules, const ScanOptions& options) {
    Facts facts = Scan(project, rules.profile, options).run();
    if (fs::exists(rules.config.file)) {
        facts.config = static_cast<FileId>(facts.files.size());
        facts.files.push_back({rules.config.file, false, readFile(rules.config.file), {}, {}});
    }
    return facts;
}

} // namespace solstrip
