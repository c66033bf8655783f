# Global, because a game's stripped copies of these libraries may be made in another folder.
find_package(cereal REQUIRED GLOBAL)
find_package(CLI11 REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(tomlplusplus REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

include(desktop.cmake)

# Each part sees only the headers of the parts that it links, which keeps the includes pointing one way.
function(solaris_engine_library name)
    add_library(solaris_${name} STATIC ${ARGN})
    add_library(Solaris::${name} ALIAS solaris_${name})
    target_link_libraries(solaris_${name} PRIVATE fmt::fmt)
    solaris_unity(solaris_${name})
    solaris_warnings(solaris_${name})
endfunction()

solaris_engine_library(core
    core/colour.cpp
    core/count.cpp
    core/error.cpp
    core/files.cpp
    core/geometry.cpp
    core/jobs.cpp
    core/random.cpp
    core/sealed.cpp)
target_include_directories(solaris_core PUBLIC core/include)
target_compile_features(solaris_core PUBLIC cxx_std_20)
target_link_libraries(solaris_core PUBLIC cereal::cereal Threads::Threads PRIVATE PkgConfig::xxhash)
# A fused multiply-add rounds differently, and only an optimised build would use one.
target_compile_options(solaris_core PUBLIC -ffp-contract=off)

set(SOLARIS_SANITIZE "" CACHE STRING "Sanitizers for the engine and all that links it, as -fsanitize= takes them")
if(SOLARIS_SANITIZE)
    target_compile_options(solaris_core PUBLIC -fsanitize=${SOLARIS_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(solaris_core PUBLIC -fsanitize=${SOLARIS_SANITIZE})
endif()

# The part of the world that needs none of a game's code, and so can be in the cooker too.
solaris_engine_library(content
    world/content/design.cpp
    world/content/map.cpp
    world/content/pack.cpp
    world/content/stored_value.cpp
    world/content/type_table.cpp)
target_include_directories(solaris_content PUBLIC world/include)
target_link_libraries(solaris_content PUBLIC solaris_core Solstrip::annotations)

solaris_engine_library(world
    world/blocks.cpp
    world/figure.cpp
    world/furnish.cpp
    world/game_behaviour.cpp
    world/game_object.cpp
    world/map_load.cpp
    world/mode.cpp
    world/nav_grid.cpp
    world/part.cpp
    world/place_index.cpp
    world/players.cpp
    world/pool.cpp
    world/population.cpp
    world/property.cpp
    world/registry.cpp
    world/scheduler.cpp
    world/stage.cpp
    world/state_hash.cpp
    world/state_tracker.cpp
    world/terrain.cpp
    world/type.cpp
    world/world.cpp
    world/world_edits.cpp
    world/world_maps.cpp
    world/world_objects.cpp)
target_link_libraries(solaris_world PUBLIC solaris_content PRIVATE PkgConfig::xxhash)

solaris_engine_library(authoring
    authoring/earlier_text.cpp
    authoring/map_folder.cpp
    authoring/map_parser.cpp
    authoring/map_writer.cpp
    authoring/table_reader.cpp)
target_include_directories(solaris_authoring PUBLIC authoring/include)
target_link_libraries(solaris_authoring PUBLIC solaris_content PRIVATE tomlplusplus::tomlplusplus)

solaris_engine_library(ui ui/layers.cpp ui/menu.cpp)
target_include_directories(solaris_ui PUBLIC ui/include)
target_link_libraries(solaris_ui PUBLIC solaris_core)

solaris_engine_library(states states/loading_state.cpp states/state_stack.cpp)
target_include_directories(solaris_states PUBLIC states/include)
target_link_libraries(solaris_states PUBLIC solaris_ui solaris_world)

solaris_engine_library(view view/block_atlas.cpp view/camera.cpp view/painter.cpp view/scene.cpp view/surface.cpp)
target_include_directories(solaris_view PUBLIC view/include)
target_link_libraries(solaris_view PUBLIC solaris_ui solaris_world)

solaris_engine_library(app app/game.cpp app/recording.cpp)
target_include_directories(solaris_app PUBLIC app/include)
target_link_libraries(solaris_app PUBLIC solaris_states solaris_view)

solaris_engine_library(editor
    editor/console.cpp
    editor/editor_link.cpp
    editor/edits.cpp
    editor/gizmos.cpp
    editor/head_icons.cpp
    editor/history.cpp
    editor/introspection.cpp
    editor/recovery.cpp
    editor/session.cpp)
target_include_directories(solaris_editor PUBLIC editor/include)
target_link_libraries(solaris_editor PUBLIC solaris_app PRIVATE solaris_authoring)

get_property(missing GLOBAL PROPERTY SOLARIS_MISSING)
if(missing)
    return()
endif()

solaris_engine_library(platform platform/lettering.cpp platform/speaker.cpp platform/window.cpp)
target_include_directories(solaris_platform PUBLIC platform/include)
target_link_libraries(solaris_platform PUBLIC solaris_states PkgConfig::solaris_sdl)

solaris_engine_library(overlay
    overlay/bars.cpp
    overlay/bench.cpp
    overlay/console_panel.cpp
    overlay/controls.cpp
    overlay/dialogs.cpp
    overlay/gizmo_view.cpp
    overlay/gui.cpp
    overlay/heads.cpp
    overlay/hooks_panel.cpp
    overlay/inspector.cpp
    overlay/object_grid.cpp
    overlay/overlay.cpp
    overlay/palette.cpp
    overlay/search_list.cpp
    overlay/sketch.cpp
    overlay/viewport.cpp
    overlay/widgets.cpp)
target_link_libraries(solaris_overlay PRIVATE solaris_editor solaris_platform PkgConfig::solaris_imgui)
target_compile_definitions(solaris_overlay PRIVATE "SOLARIS_SECOND_FONT=\"${SOLARIS_SECOND_FONT}\"")

# What a game links: runGame(), and all that it needs. Of the editor that is two functions, and no header.
solaris_engine_library(engine app/headless_host.cpp app/options.cpp app/run_game.cpp app/window_host.cpp)
target_link_libraries(solaris_engine PUBLIC solaris_app PRIVATE CLI11::CLI11 solaris_editor solaris_overlay solaris_platform)
# Read only by editor code: a game without it has no mode but Play.
target_compile_definitions(solaris_engine PRIVATE SOLARIS_START_MODE=$<IF:$<STREQUAL:${SOLSTRIP_PROFILE},debug>,debug,edit>)
# A game must not need a library that only stripped code used.
target_link_options(solaris_engine INTERFACE LINKER:--as-needed)

solaris_engine_library(main app/main.cpp)
target_link_libraries(solaris_main PUBLIC solaris_engine)
