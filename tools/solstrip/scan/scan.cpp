#include "scan/scan.hpp"

#include "scan/clang/parse.hpp"
#include "scan/clang/preprocessing.hpp"
#include "scan/merge.hpp"

#include <llvm/Support/Threading.h>
#include <llvm/Support/thread.h>

#include <atomic>
#include <map>
#include <mutex>

namespace solstrip {

Facts scan(const Project& project, const Rules& rules, const ScanOptions& options) {
    Merger merger(project);
    std::map<std::size_t, Facts> waiting;
    std::size_t merged = 0;
    std::mutex merging;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < project.sources.size(); index = next++) {
            Facts part = parse(project, project.sources[index], rules.profile);
            const std::scoped_lock lock(merging);
            waiting.emplace(index, std::move(part));
            // In the sources' order, so that no id depends on which job came first.
            for (; waiting.contains(merged); ++merged) merger.add(std::move(waiting.extract(merged).mapped()));
            if (options.progress) options.progress(merged + waiting.size(), project.sources[index]);
        }
    };
    const std::size_t jobs = llvm::hardware_concurrency(options.jobs).compute_thread_count();
    std::vector<llvm::thread> threads;
    while (threads.size() < std::min(jobs, project.sources.size()))
        threads.emplace_back(std::optional(stackBytes), work);
    for (llvm::thread& thread : threads) thread.join();

    Facts facts = std::move(merger).finish();
    for (FileId id = 0; id < facts.files.size(); ++id) {
        File& file = facts.files[id];
        if (!file.owned) continue;
        file.text = readFile(file.path);
        file.directives = findDirectives(id, file.text);
    }
    if (fs::exists(rules.config.file)) {
        facts.config = static_cast<FileId>(facts.files.size());
        facts.files.push_back({rules.config.file, false, readFile(rules.config.file), {}, {}});
    }
    return facts;
}

} // namespace solstrip
