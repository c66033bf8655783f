#include <solaris/loading_state.hpp>
#include <solaris/state_stack.hpp>

#include <fmt/format.h>

namespace solaris {
namespace {

/// The part of the bar that the world takes.
constexpr float worldShare = 0.85F;

constexpr Colour backdrop{.red = 20, .green = 22, .blue = 28};
constexpr Colour track{.red = 50, .green = 54, .blue = 64};
constexpr Colour filling{.red = 110, .green = 190, .blue = 90};

} // namespace

void LoadingState::start() {
    if (!next_) throw Error("the LoadingState is not configured; call configure<Target>(source) before each start");
    order_ = *std::exchange(next_, std::nullopt);
    error_.reset();
    isCancelled_ = false;
    progress_ = 0;
    job_ = {};
    step_ = Step::world;
    status_ = order_.source.terrain ? "Generating the world" : fmt::format("Loading {}", order_.source.map);
    try {
        load_ = world_->prepare(order_.source);
        begin(Step::world);
    } catch (const Error& error) {
        error_ = error.what();
    }
}

void LoadingState::begin(Step step) {
    step_ = step;
    job_ = jobs_->submit([this, isWorld = step == Step::world] {
        const Progress report = [&](float done) {
            if (isCancelled_) throw Error("the load was cancelled");
            progress_ = isWorld ? done * worldShare : 1 - (1 - done) * (1 - worldShare);
        };
        isWorld ? load_.loadWorld(report) : load_.buildNavGrid(report);
    });
}

void LoadingState::advance() {
    job_.get();
    if (step_ == Step::world) {
        status_ = "Finding paths";
        begin(Step::navGrid);
        return;
    }
    step_ = Step::done;
    world_->open(std::move(load_));
}

void LoadingState::update(float /*dt*/) {
    if (step_ == Step::done || (!error_ && !job_.isDone())) return;
    try {
        if (!error_) advance();
    } catch (const HookError& error) {
        // The game's own fault, which has left a map half started.
        error_ = error.what();
        moveOn();
        throw;
    } catch (const std::exception& error) {
        error_ = error.what();
    }
    if (error_ || step_ == Step::done) moveOn();
}

void LoadingState::moveOn() {
    step_ = Step::done;
    status_ = error_ ? "Failed" : "Ready";
    stack().handOver(order_.makeTarget());
}

void LoadingState::end() {
    isCancelled_ = true;
    job_.join();
    step_ = Step::done;
    load_ = {};
    order_ = {};
}

void LoadingState::render(Layers& layers, Area screen) {
    const Area bar{.corner = {.x = screen.width / 4, .y = screen.height / 2},
                   .width = screen.width / 2,
                   .height = screen.height / 30};
    const float done = progress_;
    layers.add(Layer::background, Panel{.area = screen, .colour = backdrop});
    layers.add(Layer::interface, Panel{.area = bar, .colour = track});
    layers.add(Layer::interface, Panel{.area = {.corner = bar.corner, .width = bar.width * done, .height = bar.height},
                                       .colour = filling});
    layers.add(Layer::interface, Label{.text = fmt::format("{}: {}%", status_, static_cast<int>(done * 100)),
                                       .area = {.corner = {.x = bar.corner.x, .y = bar.corner.y - 2 * bar.height},
                                                .width = bar.width,
                                                .height = bar.height},
                                       .align = Label::Align::centre});
}

} // namespace solaris
