#include "screens/screens.hpp"

#include <solaris/app.hpp>

namespace {

using solaris::rgb;

void setUp(solaris::Game& game, const std::string& map) {
    if (game.world().mode() == solaris::Mode::edit) {
        game.world().openMap(map); // for --headless --command, which has no use for a menu
        return;
    }
    const quarry::Flow flow{.game = &game, .firstMap = map};
    // With a map already open, a designer is trying it out.
    game.states().push(game.world().mapName() ? quarry::playing(flow) : quarry::mainMenu(flow));
}

solaris::BlockLooks blockLooks() {
    return {{"coal", {.colour = rgb(0x8b909a), .specks = rgb(0x2c2f36)}},
            {"gold", {.colour = rgb(0xa39a82), .specks = rgb(0xffd23f)}},
            {"slate", {.colour = rgb(0x5d6478)}},
            {"moss", {.colour = rgb(0x5d6478), .top = rgb(0x4f8f7a)}},
            {"barrier", {.colour = rgb(0, 0)}}};
}

} // namespace

int main(int argc, char** argv) {
    return solaris::runGame(argc, argv, setUp, {.title = "Quarry", .blocks = blockLooks(), .sky = rgb(0x35507a)});
}
