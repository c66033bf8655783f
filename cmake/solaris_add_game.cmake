include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/solstrip_target.cmake")

# solaris_add_game(NAME source... [LIBRARIES lib...] [MAPS folder] [CONFIG file])
#
# A game under SOLSTRIP_PROFILE, with its maps, its install rules and the test of its hooks.lock. See docs/cmake.md.
function(solaris_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAPS;CONFIG" "LIBRARIES")
    if(NOT DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "Usage: solaris_add_game(NAME source... [LIBRARIES lib...] [MAPS folder] [CONFIG file])")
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
    solstrip_target(${name} ${arg_CONFIG} REGISTRY solaris::Registry REGISTRY_HEADER solaris/registry.hpp)
    install(TARGETS ${name} DESTINATION bin COMPONENT ${name})
    _solaris_add_maps(${name} "${arg_MAPS}" "${prefix}")
    _solaris_add_lock_test(${name})
endfunction()

function(_solaris_add_maps name folder prefix)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "solaris_add_game: '${name}' has no maps in ${folder}. "
                            "Create that folder, or name another with MAPS.")
    endif()
    solstrip_escape_glob(pattern "${folder}")
    file(GLOB_RECURSE maps CONFIGURE_DEPENDS "${pattern}/*")
    # The list is an input too, so that a map that was deleted leaves the copy.
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/${name}-maps.txt")
    file(CONFIGURE OUTPUT "${listing}" CONTENT "@maps@\n" @ONLY)
    set(share "${prefix}/share/${name}")
    add_custom_command(
        OUTPUT "${share}/maps.stamp"
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${share}/maps"
        COMMAND "${CMAKE_COMMAND}" -E copy_directory "${folder}" "${share}/maps"
        COMMAND "${CMAKE_COMMAND}" -E touch "${share}/maps.stamp"
        DEPENDS ${maps} "${listing}"
        COMMENT "Copying the maps of ${name}"
        VERBATIM)
    add_custom_target(${name}-maps DEPENDS "${share}/maps.stamp")
    add_dependencies(${name} ${name}-maps)
    install(DIRECTORY "${folder}/" DESTINATION share/${name}/maps COMPONENT ${name})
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
