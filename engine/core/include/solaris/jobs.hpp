#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace solaris {

/// Work that was handed to a JobSystem. It belongs to the main thread.
class Job {
public:
    Job() = default;

    /// True only from the `collect` that found it finished, so that a replay can end it in the same frame.
    bool isDone() const { return state_ != nullptr && state_->isCollected; }
    /// Waits until the work has ended.
    void join() const;
    /// Waits, and throws what the work threw.
    void get() const;

private:
    friend class JobSystem;

    struct State {
        std::shared_future<void> result;
        bool isCollected = false;
    };

    std::shared_ptr<State> state_;
};

/// Runs work on other threads, which it starts when it first needs them. Call it from the main thread only.
class JobSystem {
public:
    JobSystem() = default;
    JobSystem(const JobSystem&) = delete;
    JobSystem& operator=(const JobSystem&) = delete;
    /// Waits for all that was submitted.
    ~JobSystem();

    Job submit(std::function<void()> work);

    /// Makes finished jobs done, in the order of submission, and returns how many. With a count, it takes exactly so
    /// many, or all if there are fewer, and waits for them.
    std::size_t collect(std::optional<std::size_t> count = {});

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<void()>> queue_;
    bool isEnding_ = false;
    std::deque<Job> uncollected_;
    std::vector<std::thread> threads_;
};

} // namespace solaris
