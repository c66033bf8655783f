# Only the maps name the behaviours in this library.
add_library(quarry_creatures STATIC creatures/bat.cpp creatures/nest.cpp creatures/walker.cpp creatures/zombie.cpp)
target_link_libraries(quarry_creatures PUBLIC Solaris::world)
solaris_warnings(quarry_creatures)

add_executable(quarry_compose sound/compose.cpp)
solaris_warnings(quarry_compose)
set(sounds theme.wav work.wav dig.wav build.wav gold.wav hit.wav lever.wav)
list(TRANSFORM sounds PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
add_custom_command(OUTPUT ${sounds} COMMAND quarry_compose DEPENDS quarry_compose COMMENT "Composing quarry's sound")

# Only then, since games with one configuration share one stripped engine.
if(SOLSTRIP_PROFILE MATCHES "server/profile.toml$")
    set(config CONFIG server/solstrip.toml)
endif()

solaris_add_game(quarry OWN_MAIN ${config}
    main.cpp
    game/autopilot.cpp
    game/bedrock.cpp
    game/chest.cpp
    game/door.cpp
    game/entrance.cpp
    game/lever.cpp
    game/miner.cpp
    game/ore_vein.cpp
    game/prop.cpp
    game/survey_marker.cpp
    screens/hud.cpp
    screens/menus.cpp
    screens/playing.cpp
    LIBRARIES quarry_creatures
    ASSETS ${sounds})
target_include_directories(quarry PRIVATE .)
solaris_warnings(quarry)
# The other builds are those that people edit in, one source at a time.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    solaris_unity(quarry 7)
    solaris_unity(quarry_creatures)
endif()

# Made by the editor build: quarry --mode play --record recordings/first_dig.replay
solaris_add_replay(quarry recordings/first_dig.replay)
