# Only the maps name what is in this library.
add_library(quarry_creatures STATIC creatures/bat.cpp creatures/nest.cpp creatures/walker.cpp creatures/zombie.cpp)
target_link_libraries(quarry_creatures PUBLIC Solaris::world)
solaris_warnings(quarry_creatures)

solaris_add_game(quarry
    game/bedrock.cpp
    game/chest.cpp
    game/door.cpp
    game/entrance.cpp
    game/lever.cpp
    game/miner.cpp
    game/ore_vein.cpp
    game/scoreboard.cpp
    game/survey_marker.cpp
    LIBRARIES quarry_creatures)
solaris_warnings(quarry)

# Made by the editor build: quarry --headless --ticks 400 --record recordings/first_dig.replay
solaris_add_replay(quarry recordings/first_dig.replay)
