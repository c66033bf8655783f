#pragma once

#include <solaris/game_state.hpp>
#include <solaris/jobs.hpp>
#include <solaris/world.hpp>

#include <atomic>
#include <concepts>
#include <functional>
#include <memory>
#include <string>

namespace solaris {

/// Loads or generates a world on the job system while it shows a bar, and then replaces itself with its target.
class LoadingState : public GameState {
public:
    LoadingState(World& world, JobSystem& jobs) : world_(&world), jobs_(&jobs) {}

    /// Each start needs a call of its own. The Target is made from the arguments when the load is over.
    template <std::derived_from<GameState> Target, class... Arguments>
    void configure(const WorldSource& source, Arguments... arguments) {
        next_ = {.source = source,
                 .makeTarget = [... kept = std::move(arguments)] { return std::make_shared<Target>(kept...); }};
    }

    /// From 0 to 1.
    float progress() const { return progress_; }
    const std::string& status() const { return status_; }

    /// Whether the latest load failed. It moves on to its target all the same.
    bool hasError() const { return error_.has_value(); }
    std::string lastError() const { return error_.value_or(""); }

    void start() override;
    /// Stops the job, and waits for it.
    void end() override;
    void update(float dt) override;
    void render(Layers& layers, Area screen) override;
    bool pausesTime() const override { return true; }

private:
    struct Order {
        WorldSource source;
        std::function<std::shared_ptr<GameState>()> makeTarget;
    };

    enum class Step : std::uint8_t { world, navGrid, done };

    void begin(Step step);
    void advance();
    void moveOn();

    World* world_;
    JobSystem* jobs_;
    std::optional<Order> next_;
    Order order_;
    Step step_ = Step::done;
    MapLoad load_;
    Job job_;
    std::atomic<float> progress_ = 0;
    std::atomic<bool> isCancelled_ = false;
    std::string status_;
    std::optional<std::string> error_;
};

} // namespace solaris
