# The samples, run as a player runs them.
solaris_test_program(game_tests SOURCES game_test.cpp LINK solaris_test_main)
add_dependencies(game_tests minimal quarry)
target_compile_definitions(game_tests PRIVATE
    MINIMAL_PROGRAM="$<TARGET_FILE:minimal>"
    QUARRY_PROGRAM="$<TARGET_FILE:quarry>"
    PROFILE_NAME="${SOLSTRIP_PROFILE}")
catch_discover_tests(game_tests TEST_PREFIX "game: " PROPERTIES LABELS samples)

if(NOT SOLARIS_ENGINE_TESTS)
    return()
endif()

set(sources
    cook_test.cpp
    core_test.cpp
    editor_test.cpp
    events_test.cpp
    ground_test.cpp
    lifecycle_test.cpp
    loading_test.cpp
    map_test.cpp
    menu_test.cpp
    persistent_test.cpp
    places_test.cpp
    prefab_test.cpp
    random_editing_test.cpp
    random_play_test.cpp
    replay_test.cpp
    saving_test.cpp
    session_test.cpp
    states_test.cpp
    stored_test.cpp
    update_test.cpp
    view_test.cpp)
set(engine Solaris::editor)
if(SOLARIS_SANITIZE STREQUAL "thread")
    set(sources loading_test.cpp states_test.cpp) # the two that are about threads
    set(engine Solaris::app)
endif()

# Stripped and registered as a game is: production tests the engine that ships, and the sanitizers the editor too.
add_executable(engine_tests ${sources})
target_link_libraries(engine_tests PRIVATE solaris_test_main solaris_test_support Solaris::authoring ${engine})
if(cook_test.cpp IN_LIST sources)
    add_dependencies(engine_tests solcook)
endif()
target_compile_definitions(engine_tests PRIVATE
    SOLCOOK_PROGRAM="$<TARGET_FILE:solcook>"
    BEHAVIOURS_FILE="$<GENEX_EVAL:$<TARGET_PROPERTY:SOLSTRIP_BEHAVIOURS>>")
solaris_unity(engine_tests 11)
solaris_warnings(engine_tests)
solstrip_target(engine_tests REGISTRY solaris::Registry REGISTRY_HEADER solaris/registry.hpp)
catch_discover_tests(engine_tests TEST_PREFIX "engine: " PROPERTIES LABELS engine)
