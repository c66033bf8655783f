#pragma once

#include <solaris/game.hpp>

#include <memory>
#include <string>

namespace quarry {

/// What one screen hands to the next.
struct Flow {
    solaris::Game* game;
    std::string firstMap;
};

using Screen = std::shared_ptr<solaris::GameState>;

Screen mainMenu(const Flow& flow);
Screen pauseMenu(const Flow& flow);
Screen ending(const Flow& flow, const std::string& title, const std::string& summary);

/// On the map that is open.
Screen playing(const Flow& flow);
/// Replaces every screen with the loading screen, and that with play on this map.
void travel(const Flow& flow, const std::string& map);

} // namespace quarry
