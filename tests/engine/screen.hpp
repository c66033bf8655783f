#pragma once

#include "fixture.hpp"

#include <solaris/state_stack.hpp>

namespace test {

/// A renderer and a loudspeaker that write in the journal.
struct Devices : solaris::Renderer, solaris::Audio {
    bool ready = true;

    bool isReady() const override { return ready; }
    solaris::Area screen() const override { return {.width = 640, .height = 480}; }
    void clear() override { journal().emplace_back("clear"); }
    void present() override { journal().emplace_back("present"); }
    void playMusic(const std::string& name) override { journal().push_back("music " + name); }

    void draw(const solaris::Drawing& drawing) override {
        if (const auto* label = std::get_if<solaris::Label>(&drawing)) journal().push_back("draw " + label->text);
    }
};

/// Notes its calls, and then runs whatever a test gives it.
class Screen : public solaris::GameState {
public:
    explicit Screen(std::string name) : name_(std::move(name)) {}

    std::function<void(const std::string& call)> when;
    solaris::InputContext keys;
    std::optional<std::string> tune;

    void start() override { called("start"); }
    void pause() override { called("pause"); }
    void resume() override { called("resume"); }
    void end() override { called("end"); }
    void handleInput(const solaris::Input& input) override { called("input " + input.command); }
    void update(float /*dt*/) override { called("update"); }
    void render(solaris::Layers& /*layers*/, solaris::Area /*screen*/) override { called("render"); }
    solaris::InputContext inputContext() const override { return keys; }
    std::optional<std::string> music() const override { return tune; }

private:
    void called(const std::string& call) const {
        journal().push_back(name_ + " " + call);
        if (when) when(call);
    }

    std::string name_;
};

} // namespace test
