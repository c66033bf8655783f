#include <solaris/jobs.hpp>

#include <algorithm>

namespace solaris {

void Job::join() const {
    if (state_ != nullptr) state_->result.wait();
}

void Job::get() const {
    if (state_ != nullptr) state_->result.get();
}

JobSystem::~JobSystem() {
    {
        const std::scoped_lock lock(mutex_);
        isEnding_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

Job JobSystem::submit(std::function<void()> work) {
    std::packaged_task<void()> task(std::move(work));
    Job& job = uncollected_.emplace_back();
    job.state_ = std::make_shared<Job::State>(Job::State{.result = task.get_future().share()});
    {
        const std::scoped_lock lock(mutex_);
        queue_.push_back(std::move(task));
    }
    changed_.notify_one();
    // One core is left to the frames.
    const std::size_t most = std::max(std::thread::hardware_concurrency(), 2U) - 1;
    if (threads_.size() < std::min(most, uncollected_.size())) threads_.emplace_back([this] { serve(); });
    return job;
}

std::size_t JobSystem::collect(std::optional<std::size_t> count) {
    std::size_t taken = 0;
    for (; !uncollected_.empty() && taken != count; ++taken) {
        Job::State& state = *uncollected_.front().state_;
        if (!count && state.result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) break;
        state.result.wait();
        state.isCollected = true;
        uncollected_.pop_front();
    }
    return taken;
}

void JobSystem::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return isEnding_ || !queue_.empty(); });
        if (queue_.empty()) return;
        std::packaged_task<void()> task = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace solaris
