# Global, because a game's stripped copies of these libraries may be made in another folder.
find_package(CLI11 REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)
find_package(tomlplusplus REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# Each part sees only the headers of the parts that it links, which keeps the includes pointing one way.
function(solaris_engine_library name)
    add_library(solaris_${name} STATIC ${ARGN})
    add_library(Solaris::${name} ALIAS solaris_${name})
    target_link_libraries(solaris_${name} PRIVATE fmt::fmt)
    solaris_warnings(solaris_${name})
endfunction()

solaris_engine_library(core core/colour.cpp core/count.cpp core/error.cpp core/geometry.cpp core/random.cpp)
target_include_directories(solaris_core PUBLIC core/include)
target_compile_features(solaris_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and only an optimised build would use one.
target_compile_options(solaris_core PUBLIC -ffp-contract=off)

solaris_engine_library(world
    world/blocks.cpp
    world/game_behaviour.cpp
    world/game_object.cpp
    world/map_builder.cpp
    world/map_folder.cpp
    world/map_parser.cpp
    world/mode.cpp
    world/part.cpp
    world/players.cpp
    world/pool.cpp
    world/population.cpp
    world/registry.cpp
    world/scheduler.cpp
    world/stage.cpp
    world/state_hash.cpp
    world/stored_value.cpp
    world/table_reader.cpp
    world/type.cpp
    world/world.cpp)
target_include_directories(solaris_world PUBLIC world/include)
target_link_libraries(solaris_world
    PUBLIC solaris_core Solstrip::annotations
    PRIVATE tomlplusplus::tomlplusplus PkgConfig::xxhash)

solaris_engine_library(app app/app.cpp app/main_loop.cpp app/options.cpp)
target_include_directories(solaris_app PUBLIC app/include)
target_link_libraries(solaris_app PUBLIC solaris_world PRIVATE CLI11::CLI11)
# Read only by editor code: a game without it has no mode but Play.
target_compile_definitions(solaris_app PRIVATE SOLARIS_START_MODE=$<IF:$<STREQUAL:${SOLSTRIP_PROFILE},debug>,debug,edit>)

solaris_engine_library(editor
    editor/console.cpp
    editor/gizmo_text.cpp
    editor/head_icons.cpp
    editor/introspection.cpp
    editor/labels.cpp)
target_link_libraries(solaris_editor PUBLIC solaris_app)

# What a game links: main(), and all that it needs. Of the editor that is one function, and no header.
solaris_engine_library(engine app/main.cpp)
target_link_libraries(solaris_engine PUBLIC solaris_app PRIVATE solaris_editor)
