#include "game/cursor.hpp"
#include "game/miner.hpp"
#include "game/scoreboard.hpp"
#include "game/shaft.hpp"
#include "game/sign.hpp"
#include "hud.hpp"
#include "screens.hpp"

#include <algorithm>
#include <set>

namespace quarry {
namespace {

using solaris::Input;
using solaris::Ref;
using solaris::Vec3;

/// Turns the player's keys and clicks into what the miner does, until the map is won or lost.
class Playing : public solaris::GameState {
public:
    Playing(Flow flow, bool wasLoaded) : flow_(std::move(flow)), wasLoaded_(wasLoaded) {}

    void start() override {
        if (wasLoaded_ && flow_.game->loading()->hasError()) {
            solaris::printWarning(flow_.game->loading()->lastError());
            stack().replace(ending(flow_, "No way through", "The map did not load. The terminal says why."));
            return;
        }
        miner_ = first<Miner>();
        shafts_ = world().findAll<Shaft>();
        signs_ = world().findAll<Sign>();
        score_ = first<Scoreboard>();
        if (!score_) score_ = world().spawn<Scoreboard>({.name = "score"});
        if (!miner_) return;
        cursor_ = world().spawn<Cursor>({.name = "cursor"});
        camera() = {.focus = eyes(), .scale = 32};
    }

    void pause() override { held_.clear(); }

    void handleInput(const Input& input) override {
        if (input.kind == Input::Kind::move || input.key.starts_with("Mouse")) pointer_ = input.pointer;
        if (input.kind == Input::Kind::press) held_.insert(input.command);
        if (input.kind == Input::Kind::release) held_.erase(input.command);
        if (input.starts("pause")) stack().push(pauseMenu(flow_));
        if (input.starts("nearer")) camera().scale = std::min(camera().scale + 4, 64.0F);
        if (input.starts("farther")) camera().scale = std::max(camera().scale - 4, 20.0F);
        if (!miner_) return;
        if (input.starts("swing")) miner_->swing();
        if (input.starts("use")) miner_->use();
        if (const std::optional<solaris::Pick> pick = pointedAt()) {
            if (input.starts("dig")) miner_->dig(pick->block);
            if (input.starts("build")) miner_->build(pick->front);
        }
    }

    void update(float dt) override {
        if (!cursor_) return;
        const auto taken =
            std::ranges::find_if(shafts_, [](const Ref<Shaft>& shaft) { return shaft && shaft->isTaken(); });
        if (!miner_) {
            stack().replace(ending(flow_, "Game over", score_->summary()));
        } else if (taken != shafts_.end()) {
            const std::string& next = (*taken)->leadsTo;
            next.empty() ? stack().replace(ending(flow_, "You got out!", score_->summary())) : travel(flow_, next);
        } else {
            miner_->walk(heading());
            camera().focus = camera().focus + (eyes() - camera().focus) * (5 * dt);
            const std::optional<solaris::Pick> pick = pointedAt();
            cursor_->mark(pick ? std::optional(pick->block) : std::nullopt, pick && miner_->reaches(pick->block));
        }
    }

    void render(solaris::Layers& layers, solaris::Area screen) override {
        Hud{.health = miner_ ? std::clamp(miner_->health / Miner::fullHealth, 0.0F, 1.0F) : 0,
            .gold = score_ ? score_->gold : 0,
            .goldNeeded = goldNeeded(),
            .blocks = miner_ ? miner_->blocks : 0,
            .hint = hint()}
            .render(layers, screen);
    }

    solaris::InputContext inputContext() const override {
        return {{"W", "up"},           {"A", "left"},
                {"S", "down"},         {"D", "right"},
                {"Up", "up"},          {"Left", "left"},
                {"Down", "down"},      {"Right", "right"},
                {"MouseLeft", "dig"},  {"MouseRight", "build"},
                {"WheelUp", "nearer"}, {"WheelDown", "farther"},
                {"Space", "swing"},    {"E", "use"},
                {"Escape", "pause"}};
    }

    std::optional<std::string> music() const override { return "work"; }

private:
    solaris::World& world() const { return flow_.game->world(); }
    solaris::Camera& camera() const { return flow_.game->camera(); }
    Vec3 eyes() const { return miner_->position() + solaris::toFoot + Vec3{.y = 1}; }

    template <class T> Ref<T> first() const {
        const std::vector<Ref<T>> all = world().findAll<T>();
        return all.empty() ? Ref<T>() : all.front();
    }

    /// Over a drop that is out of reach, it is the air at the level of the floor, where a bridge would go.
    std::optional<solaris::Pick> pointedAt() const {
        if (!pointer_) return std::nullopt;
        const std::optional<solaris::Pick> pick = camera().pick(world().blocks(), *pointer_, stack().screen());
        if (pick && (miner_->reaches(pick->block) || pick->block.y >= miner_->cell().y - 1)) return pick;
        solaris::Cell air = solaris::cellOf(camera().placeAt(*pointer_, stack().screen(), miner_->position().y));
        air.y = miner_->cell().y - 1;
        return solaris::Pick{.block = air, .front = air};
    }

    /// Two keys together go along the grid.
    Vec3 heading() const {
        const auto across = static_cast<float>(held_.count("right")) - static_cast<float>(held_.count("left"));
        const auto down = static_cast<float>(held_.count("down")) - static_cast<float>(held_.count("up"));
        return {.x = down + across, .z = down - across};
    }

    int goldNeeded() const {
        const auto goldOf = [](const Ref<Shaft>& shaft) { return shaft->gold; };
        return shafts_.empty() ? 0 : std::ranges::min(shafts_, {}, goldOf)->gold;
    }

    std::string hint() const {
        if (!miner_) return cursor_ ? "" : "Nobody comes in here, since the map has no Entrance.";
        for (const Ref<Sign>& sign : signs_) {
            if (sign && sign->isRead()) return sign->text;
        }
        if (miner_->door && !miner_->door->isOpen()) return "Find the lever that opens the gate.";
        if (shafts_.empty()) return "Dig and build as you like.";
        const int lacking = goldNeeded() - score_->gold;
        return lacking > 0 ? "Dig " + std::to_string(lacking) + " more gold." : "That is enough. Take the lift!";
    }

    Flow flow_;
    bool wasLoaded_;
    Ref<Miner> miner_;
    Ref<Cursor> cursor_;
    Ref<Scoreboard> score_;
    std::vector<Ref<Shaft>> shafts_;
    std::vector<Ref<Sign>> signs_;
    std::set<std::string> held_;
    std::optional<solaris::Point> pointer_;
};

} // namespace

Screen playing(const Flow& flow) {
    return std::make_shared<Playing>(flow, false);
}

void travel(const Flow& flow, const std::string& map) {
    flow.game->loading()->configure<Playing>({.map = map}, flow, true);
    flow.game->states().clear();
    flow.game->states().push(flow.game->loading());
}

} // namespace quarry
