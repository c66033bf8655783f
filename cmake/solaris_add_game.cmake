include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/solaris_assets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/solstrip_target.cmake")

# solaris_add_game(NAME source... [OWN_MAIN] [LIBRARIES lib...] [MAPS folder] [ASSETS file...] [CONFIG file])
#
# A game under SOLSTRIP_PROFILE, with its maps, its install rules and the test of its hooks.lock. See docs/cmake.md.
function(solaris_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OWN_MAIN" "MAPS;CONFIG" "ASSETS;LIBRARIES")
    if(NOT DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "Usage: solaris_add_game(NAME source... [OWN_MAIN] [LIBRARIES lib...] [MAPS folder] "
                            "[ASSETS file...] [CONFIG file])")
    endif()
    get_property(missing GLOBAL PROPERTY SOLARIS_MISSING)
    if(missing)
        list(JOIN missing "\n  " missing)
        message(FATAL_ERROR "solaris_add_game: to build '${name}', install these and configure again:\n  ${missing}")
    endif()
    if(NOT DEFINED arg_MAPS)
        set(arg_MAPS maps)
    endif()
    if(DEFINED arg_CONFIG)
        list(PREPEND arg_CONFIG CONFIG)
    endif()

    solstrip_per_configuration(prefix "${CMAKE_BINARY_DIR}")
    add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
    set_property(TARGET ${name} PROPERTY RUNTIME_OUTPUT_DIRECTORY "${prefix}/bin")
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} Solaris::engine Solaris::editor)
    if(NOT arg_OWN_MAIN)
        target_link_libraries(${name} PRIVATE Solaris::main)
    endif()
    solstrip_target(${name} ${arg_CONFIG} REGISTRY solaris::Registry REGISTRY_HEADER solaris/registry.hpp)
    install(TARGETS ${name} DESTINATION bin COMPONENT ${name})
    _solaris_add_maps(${name} "${arg_MAPS}" "${prefix}")
    _solaris_add_assets(${name} "${prefix}/share/${name}" ${arg_ASSETS})
    _solaris_add_lock_test(${name})
endfunction()

function(_solaris_add_maps name folder prefix)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "solaris_add_game: '${name}' has no maps in ${folder}. "
                            "Create that folder, or name another with MAPS.")
    endif()
    set(share "${prefix}/share/${name}")
    # Only solcook can tell whether a profile of the user's own keeps the editor, so that gets both.
    if(NOT SOLSTRIP_PROFILE STREQUAL "production")
        _solaris_link_maps(${name} "${folder}" "${share}")
    endif()
    if(NOT SOLSTRIP_PROFILE MATCHES "^(debug|editor)$")
        _solaris_cook_maps(${name} "${folder}" "${share}")
    endif()
    install(CODE "
        if(EXISTS [==[${share}/maps.pack]==] AND NOT [==[${SOLSTRIP_PROFILE}]==] MATCHES \"^(debug|editor)$\")
            file(INSTALL [==[${share}/maps.pack]==] DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/${name}\")
        elseif([==[${SOLSTRIP_PROFILE}]==] STREQUAL production)
            message(FATAL_ERROR \"The maps of ${name} are not cooked. Build it first.\")
        else()
            file(INSTALL [==[${folder}/]==] DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/${name}/maps\")
        endif()" COMPONENT ${name})
endfunction()

# A link, so that what the editor saves is in the source tree.
function(_solaris_link_maps name folder share)
    add_custom_command(
        OUTPUT "${share}/linked.stamp"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${share}"
        COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}" "${share}/maps"
        COMMAND "${CMAKE_COMMAND}" -E touch "${share}/linked.stamp"
        COMMENT "Linking the maps of ${name}"
        VERBATIM)
    add_custom_target(${name}-maps DEPENDS "${share}/linked.stamp")
    add_dependencies(${name} ${name}-maps)
endfunction()

function(_solaris_cook_maps name folder share)
    solstrip_escape_glob(pattern "${folder}")
    file(GLOB_RECURSE maps CONFIGURE_DEPENDS "${pattern}/*.toml")
    list(FILTER maps EXCLUDE REGEX "/\\.[^/]*$")
    # The list is an input too, so that a map that was deleted leaves the pack.
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/${name}-maps.txt")
    file(CONFIGURE OUTPUT "${listing}" CONTENT "@maps@\n" @ONLY)
    set(behaviours "$<TARGET_PROPERTY:${name},SOLSTRIP_BEHAVIOURS>")
    set(behaviours "$<GENEX_EVAL:${behaviours}>")
    add_custom_command(
        OUTPUT "${share}/cooked.stamp"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${share}"
        COMMAND Solaris::solcook "${folder}" --behaviours "${behaviours}" --out "${share}/maps.pack"
        COMMAND "${CMAKE_COMMAND}" -E touch "${share}/cooked.stamp"
        DEPENDS ${maps} "${listing}" "${behaviours}" Solaris::solcook "$<TARGET_PROPERTY:${name},SOLSTRIP_STEP>"
        COMMENT "Cooking the maps of ${name}"
        VERBATIM)
    add_custom_target(${name}-pack DEPENDS "${share}/cooked.stamp")
    _solaris_build_with(${name} ${name}-pack)
endfunction()

# solaris_add_replay(GAME FILE)
#
# The test GAME.replay.NAME, which fails where this build of the game departs from a recording.
function(solaris_add_replay game file)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    cmake_path(GET file STEM stem)
    add_test(NAME ${game}.replay.${stem} COMMAND ${game} --headless --replay "${file}")
endfunction()

function(_solaris_add_lock_test name)
    get_property(config TARGET ${name} PROPERTY SOLSTRIP_CONFIG)
    set(command check "${CMAKE_CURRENT_SOURCE_DIR}" -p "${CMAKE_BINARY_DIR}" --target ${name}
                --lock "${CMAKE_CURRENT_SOURCE_DIR}/hooks.lock")
    if(EXISTS "${config}")
        list(APPEND command --config "${config}")
    endif()
    add_test(NAME ${name}.hooks COMMAND Solstrip::solstrip ${command})
endfunction()
