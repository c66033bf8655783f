#include "game/autopilot.hpp"
#include "screens.hpp"

#include <solaris/menu.hpp>

namespace quarry {
namespace {

using solaris::Area;
using solaris::Label;
using solaris::Layer;
using solaris::rgb;

struct Card {
    std::string title;
    std::string text;
    std::vector<solaris::MenuItem> items;
    bool canEscape = false;
};

/// A card with a title and a menu, over a world that stands still.
class MenuScreen : public solaris::GameState {
public:
    explicit MenuScreen(Card card) : card_(std::move(card)), menu_(card_.items, {}) {}

    void handleInput(const solaris::Input& input) override {
        layOut(stack().screen());
        if (!menu_.handleInput(input) && input.starts("back") && card_.canEscape) stack().pop();
    }

    void render(solaris::Layers& layers, Area screen) override {
        const Area card = layOut(screen);
        const auto line = [&](float y) { return Area{{card.corner.x, card.corner.y + y}, card.width, 40}; };
        if (pausesTime()) layers.add(Layer::effects, solaris::Panel{.area = screen, .colour = rgb(0x0c0f16, 130)});
        layers.add(Layer::interface, solaris::Panel{.area = card, .colour = rgb(0x141820, 235)});
        layers.add(Layer::interface, solaris::Panel{.area = {card.corner, card.width, 4}, .colour = gold});
        layers.add(Layer::interface, Label{card_.title, line(36), Label::Align::centre, gold, 38, true});
        layers.add(Layer::interface, Label{card_.text, line(82), Label::Align::centre, rgb(0xc5cad6), 16});
        menu_.render(layers);
    }

    solaris::InputContext inputContext() const override {
        solaris::InputContext keys = solaris::Menu::keys();
        keys.emplace("Escape", "back");
        return keys;
    }

    bool pausesTime() const override { return true; }

private:
    static constexpr solaris::Colour gold = rgb(0xffd23f);

    /// Over a world that goes on, it keeps to the side.
    Area layOut(Area screen) {
        constexpr float width = 400;
        const float height = 166 + 55 * static_cast<float>(card_.items.size());
        const solaris::Point corner{pausesTime() ? (screen.width - width) / 2 : screen.width / 20,
                                    (screen.height - height) / 2};
        menu_.moveTo({.corner = {corner.x + 50, corner.y + 140}, .width = width - 100, .height = 44});
        return {.corner = corner, .width = width, .height = height};
    }

    Card card_;
    solaris::Menu menu_;
};

solaris::MenuItem newGame(const Flow& flow, const std::string& text) {
    return {text, [flow] {
                flow.game->world().close(); // or the score would persist
                travel(flow, flow.firstMap);
            }};
}

solaris::MenuItem toMainMenu(const Flow& flow, const std::string& text) {
    return {text, [flow] {
                flow.game->states().clear();
                flow.game->states().push(mainMenu(flow));
            }};
}

solaris::MenuItem back(const Flow& flow, const std::string& text) {
    return {text, [flow] { flow.game->states().pop(); }};
}

/// Behind it, the game plays itself.
class MainMenu : public MenuScreen {
public:
    explicit MainMenu(const Flow& flow)
        : MenuScreen({"QUARRY", "Dig for gold, and get out alive.", {newGame(flow, "Play"), back(flow, "Quit")}}),
          flow_(flow) {}

    void start() override {
        solaris::World& world = flow_.game->world();
        world.close();
        world.openMap(flow_.firstMap);
        const auto miners = world.findAll<Miner>();
        pilot_ = miners.empty() ? solaris::Ref<Autopilot>() : world.spawn<Autopilot>({.name = "autopilot"});
        if (!pilot_) return;
        pilot_->miner = miners.front();
        flow_.game->camera() = {.focus = pilot_->miner->position() + aside, .scale = 28};
    }

    void update(float dt) override {
        if (pilot_ && !pilot_->miner) start();
        if (!pilot_) return;
        solaris::Vec3& focus = flow_.game->camera().focus;
        focus = focus + (pilot_->miner->position() + aside - focus) * dt;
    }

    std::optional<std::string> music() const override { return "theme"; }
    bool pausesTime() const override { return false; }

private:
    static constexpr solaris::Vec3 aside{.x = -2, .z = 3};

    Flow flow_;
    solaris::Ref<Autopilot> pilot_;
};

Screen confirmLeaving(const Flow& flow) {
    return std::make_shared<MenuScreen>(
        Card{"Give up?", "The gold that you dug stays behind.", {back(flow, "Stay"), toMainMenu(flow, "Leave")}, true});
}

} // namespace

Screen mainMenu(const Flow& flow) {
    return std::make_shared<MainMenu>(flow);
}

Screen pauseMenu(const Flow& flow) {
    const solaris::MenuItem leave{"Main menu", [flow] { flow.game->states().push(confirmLeaving(flow)); }};
    return std::make_shared<MenuScreen>(Card{"Paused", "The zombies will wait.", {back(flow, "Resume"), leave}, true});
}

Screen ending(const Flow& flow, const std::string& title, const std::string& summary) {
    return std::make_shared<MenuScreen>(
        Card{title, summary, {newGame(flow, "Play again"), toMainMenu(flow, "Main menu")}});
}

} // namespace quarry
