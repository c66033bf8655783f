#include "miner.hpp"

#include <iostream>

namespace quarry {

/// Where the player comes in.
class Entrance : public solaris::GameBehaviour, public solaris::MapListener {
public:
    SOL_PROPERTY std::string player = "Miner";
    SOL_PROPERTY Tool tool = Tool::hand;
    SOL_PROPERTY solaris::Ref<Door> door;

    void onCleanUp() override {}
    std::string headIcon() const override { return "player"; }

    void onMapEnter(std::string_view map) override {
        std::cout << player << " enters " << map << '\n';
        const solaris::Ref<Miner> miner = world().join<Miner>({.name = player, .at = position()});
        miner->tool = tool;
        miner->door = door;
    }
};

} // namespace quarry
