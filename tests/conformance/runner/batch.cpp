#include "batch.hpp"

#include <llvm/Support/ThreadPool.h>

#include <cstdio>
#include <mutex>

namespace conformance {

void judgeAll(std::size_t count, const BatchOptions& options, const std::function<Case(std::size_t)>& caseAt,
              const std::function<void(std::size_t, const Verdict&)>& judged) {
    const Subject subject = options.selfCheck ? Subject::caseAlone : Subject::solstrip;
    std::mutex reporting;
    llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
    std::vector<std::shared_future<void>> tasks;
    tasks.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        tasks.push_back(pool.async([&, index] {
            const Verdict verdict = judge(caseAt(index), subject);
            const std::scoped_lock lock(reporting);
            judged(index, verdict);
            std::fflush(stdout); // a long run's log shows failures as they come
        }));
    pool.wait();
    for (const auto& task : tasks) task.get(); // throws what a callback threw
}

} // namespace conformance
