#include "scan/scan.hpp"

#include "io/error.hpp"
#include "scan/clang/directives.hpp"
#include "scan/clang/parse.hpp"
#include "scan/encoding.hpp"
#include "scan/hash.hpp"
#include "scan/merge.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/thread.h>

#include <bit>
#include <chrono>
#include <condition_variable>
#include <deque>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace solstrip {

namespace {

/// So many of a batch's sources are parsed alone for having been edited lately.
constexpr std::size_t mostEdited = 4;

void onThreads(unsigned jobs, const std::function<void()>& work) {
    std::vector<llvm::thread> threads;
    while (threads.size() < llvm::hardware_concurrency(jobs).compute_thread_count())
        threads.emplace_back(std::optional(stackBytes), work);
    for (llvm::thread& thread : threads) thread.join();
}

/// A syntax tree leaves its pages among the facts in its thread's heap, where no other thread could use them.
void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

struct Job {
    Sources sources;
    bool followsWaste = false;
    std::optional<Part> found = {};
};

/// The indices into a batch that are not deferred.
std::vector<std::uint32_t> remaining(std::size_t count, const std::vector<Deferral>& deferred) {
    std::vector<std::uint32_t> rest;
    for (std::uint32_t index = 0; index < count; ++index) {
        if (std::ranges::find(deferred, index, &Deferral::source) == deferred.end()) rest.push_back(index);
    }
    return rest;
}

void findPrivateFiles(const Project& project, const Sources& batch, Part& part) {
    const Facts& facts = part.facts;
    std::vector<SourceSet> readers(facts.files.size());
    for (const auto& [index, unit] : llvm::zip(remaining(batch.size(), part.deferred), facts.units)) {
        for (const FileId file : unit.files) readers[file] |= SourceSet{1} << index;
    }
    for (const auto& [file, set] : llvm::zip_equal(facts.files, readers)) {
        if (file.owned && std::has_single_bit(set))
            part.privateFiles.push_back({file.path, static_cast<std::uint32_t>(std::countr_zero(set))});
    }
    for (const Deferral& each : part.deferred)
        part.privateFiles.push_back({project.sources[batch[each.source]].file, each.source});
}

} // namespace

fs::path defaultCache(const Project& project) {
    return project.build / "solstrip/cache";
}

Scan::Scan(const Project& project, const Rules& rules, ScanOptions options)
    : project_(project), rules_(rules), options_(std::move(options)), disk_(project),
      cache_(options_.cache, project, rules.profile, disk_), key_(hashWords(project.linksKnown, options_.batches)) {
    for (const Source& source : project.sources) {
        keys_.push_back(cache_.keyOf(source));
        key_ = hashWords(key_, keys_.back(), source.exports);
        for (const std::size_t program : source.programs) key_ = hashWords(key_, program);
    }
}

const std::vector<Sources>& Scan::batches() {
    if (batches_.empty() && options_.batches) batches_ = makeBatches(project_, rules_.profile);
    while (!options_.batches && batches_.size() < keys_.size()) batches_.push_back({batches_.size()});
    return batches_;
}

Depth Scan::effective(Depth depth) const {
    return options_.batches ? depth : Depth::all;
}

std::uint64_t Scan::keyOf(const Sources& sources, Depth depth) const {
    std::uint64_t key = hashWords(depth);
    for (const std::size_t source : sources) {
        SourceSet linked = 0;
        for (const std::size_t other : sources)
            linked = 2 * linked + (project_.sources[source].linksWith(project_.sources[other]) ? 1 : 0);
        key = hashWords(key, keys_[source], linked);
    }
    return key;
}

bool Scan::hasGoneDeep() {
    return std::ranges::all_of(batches(),
                               [&](const Sources& batch) { return cache_.has(keyOf(batch, Depth::project)); });
}

void Scan::store(std::uint64_t key, const Part& part) const {
    if (cache_.keeps() && part.facts.diagnostics.empty()) cache_.store(key, part, encodeFacts(part, project_));
}

/// An edit to a file that one source reads costs that source's whole batch. From then on it is parsed alone, and the
/// next edit costs only that.
std::vector<Deferral> Scan::beingEdited(const Sources& sources, const Cache::Entry& stale) const {
    if (sources.size() == 1) return {};
    std::vector<Deferral> edited;
    const auto add = [&](const Deferral& each) {
        if (std::ranges::find(edited, each.source, &Deferral::source) == edited.end()) edited.push_back(each);
    };
    for (const std::string& path : stale.changed) {
        const auto file = std::ranges::find(stale.part.privateFiles, resolve(path), &PrivateFile::path);
        if (file == stale.part.privateFiles.end()) return {};
        add({file->source, "it is being edited", true, true});
    }
    if (edited.size() > mostEdited) return {};
    for (const Deferral& each : stale.part.deferred) {
        if (each.edited && edited.size() < mostEdited) add(each);
    }
    return edited;
}

Part Scan::parseWithout(const Sources& sources, const std::vector<Deferral>& left, Depth depth) {
    const std::vector<std::uint32_t> indices = remaining(sources.size(), left);
    std::vector<const Source*> parsed(indices.size());
    std::ranges::transform(indices, parsed.begin(),
                           [&](std::uint32_t index) { return &project_.sources[sources[index]]; });
    Part part = parsed.empty() ? Part{} : parse(project_, parsed, rules_.profile, depth, disk_);
    for (Deferral& each : part.deferred) each.source = indices[each.source];
    llvm::append_range(part.deferred, left);
    if (sources.size() > 1) findPrivateFiles(project_, sources, part);
    return part;
}

Part Scan::partOf(const Sources& sources, Depth depth) {
    const std::uint64_t key = keyOf(sources, depth);
    Cache::Entry entry = cache_.load(key);
    if (entry.content) {
        decodeFacts(std::move(*entry.content), project_, entry.part);
        return std::move(entry.part);
    }
    const auto start = std::chrono::steady_clock::now();
    Part part = parseWithout(sources, beingEdited(sources, entry), depth);
    store(key, part);
    if (depth != Depth::hooks) releaseFreeMemory();
    if (!options_.log) return part;

    const std::scoped_lock lock(reporting_);
    const auto name = [&](std::size_t index) {
        return project_.sources[sources[index]].file.lexically_proximate(project_.root).string();
    };
    options_.log(fmt::format("parsed {}{} in {:.2f} s: {}", name(0),
                             sources.size() > 1 ? fmt::format(" and {} more", sources.size() - 1) : "",
                             std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                             entry.changed.empty() ? "not in the cache" : entry.changed.front() + " has changed"));
    if (depth == Depth::hooks && part.facts.marks) {
        options_.log("  and stopped at a marker, for which function bodies are needed");
        return part;
    }
    for (const Deferral& each : part.deferred)
        options_.log(fmt::format("  but not {}: {}", name(each.source), each.reason));
    return part;
}

void Scan::scanAll(const std::vector<Sources>& parses, Depth depth, const Take& take) {
    std::deque<Job> jobs;
    for (const Sources& sources : parses) jobs.push_back({sources});
    std::size_t started = 0;
    std::size_t taken = 0;
    std::size_t done = 0;
    bool givenUp = false;
    std::condition_variable changed;
    onThreads(std::min<std::size_t>(options_.jobs, keys_.size()), [&] {
        std::unique_lock lock(reporting_);
        while (true) {
            changed.wait(lock, [&] { return givenUp || started < jobs.size() || taken == jobs.size(); });
            if (givenUp || taken == jobs.size()) return;
            Job& job = jobs[started++];
            lock.unlock();
            Part found = partOf(job.sources, depth);
            lock.lock();
            givenUp = givenUp || (depth == Depth::hooks && found.facts.marks);
            done += found.facts.units.size();
            if (options_.progress) options_.progress(done, project_.sources[job.sources.back()]);
            job.found = std::move(found);
            // In their order, so that nothing depends on which job came first.
            for (; taken < jobs.size() && jobs[taken].found; ++taken) {
                Job& next = jobs[taken];
                for (Sources& again : batchAgain(next.sources, next.found->deferred, next.followsWaste))
                    jobs.push_back({std::move(again), wasWasteful(next.sources, next.found->deferred)});
                Sources accepted;
                for (const std::uint32_t each : remaining(next.sources.size(), next.found->deferred))
                    accepted.push_back(next.sources[each]);
                take(*std::exchange(next.found, {}), accepted);
            }
            changed.notify_all();
        }
    });
}

Part Scan::scanWhole(Depth depth) {
    Part whole;
    Merger merger(project_);
    scanAll(batches(), depth, [&](Part part, const Sources& accepted) {
        whole.inputs.merge(part.inputs);
        whole.facts.marks = whole.facts.marks || (depth == Depth::hooks && part.facts.marks);
        if (!whole.facts.marks && !accepted.empty()) merger.add(std::move(part.facts), accepted);
    });
    if (whole.facts.marks) return whole;
    whole.facts = std::move(merger).finish();
    for (FileId id = 0; id < whole.facts.files.size(); ++id) {
        File& file = whole.facts.files[id];
        if (file.owned && depth != Depth::hooks) file.directives = findDirectives(id, textOf(file.path));
    }
    return whole;
}

const std::string& Scan::textOf(const fs::path& file) {
    const std::string* text = disk_.content(file);
    if (text == nullptr) throw Error("cannot read {}; check that it exists and may be read", file.string());
    return *text;
}

Facts Scan::facts(Depth depth) {
    depth = effective(depth);
    const std::uint64_t key = hashWords(key_, depth);
    Cache::Entry whole = cache_.load(key);
    if (whole.content) {
        decodeFacts(std::move(*whole.content), project_, whole.part);
    } else {
        whole.part = scanWhole(depth);
        store(key, whole.part);
        cache_.prune();
    }
    read_.inputs.merge(whole.part.inputs);
    Facts& facts = whole.part.facts;
    for (File& file : facts.files) {
        if (file.owned) file.text = textOf(file.path);
    }
    if (fs::exists(rules_.config.file)) {
        facts.config = static_cast<FileId>(facts.files.size());
        facts.files.push_back({rules_.config.file, false, readFile(rules_.config.file), {}, {}});
    }
    return std::move(facts);
}

void Scan::fillShard(std::size_t index, std::size_t count) {
    std::vector<Sources> share;
    for (; index < batches().size(); index += count) share.push_back(batches()[index]);
    scanAll(share, effective(Depth::project), [](const Part&, const Sources&) {});
}

std::optional<std::string> Scan::recall(std::string_view question) const {
    return cache_.load(hashWords(hashText(question), key_)).content;
}

void Scan::remember(std::string_view question, const std::string& answer) const {
    cache_.store(hashWords(hashText(question), key_), read_, answer);
}

} // namespace solstrip
