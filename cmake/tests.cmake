# Adds tests/, whose programs are left out of the default build. The target `tests` builds them.
option(BUILD_TESTING "Add the tests" ON)
# They test the tools that this build makes.
if(NOT BUILD_TESTING OR NOT TARGET solstrip OR NOT TARGET solcook)
    return()
endif()

function(_solaris_add_to_tests directory)
    get_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_property(type TARGET ${target} PROPERTY TYPE)
        if(type STREQUAL "EXECUTABLE")
            add_dependencies(tests ${target})
        endif()
    endforeach()
    get_property(subdirectories DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
    foreach(subdirectory IN LISTS subdirectories)
        _solaris_add_to_tests("${subdirectory}")
    endforeach()
endfunction()

add_custom_target(tests)
add_subdirectory(tests EXCLUDE_FROM_ALL)
_solaris_add_to_tests("${PROJECT_SOURCE_DIR}/tests")
