# Not include_guard(), which would let a second copy in: one from a package and one from a checkout.
if(COMMAND solstrip_target)
    return()
endif()
cmake_policy(VERSION 3.25)

foreach(part IN ITEMS configurations copies directories file_api globs import links originals profile registry
                      reproducible sources strip_step wire)
    include("${CMAKE_CURRENT_LIST_DIR}/solstrip/${part}.cmake")
endforeach()

# solstrip_target(TARGET [CONFIG file] [REGISTRY type REGISTRY_HEADER header])
#
# Builds TARGET, and copies of the project's libraries that it links, under SOLSTRIP_PROFILE. See docs/cmake.md.
function(solstrip_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CONFIG;REGISTRY;REGISTRY_HEADER" "")
    if(DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES
       OR (arg_REGISTRY AND NOT arg_REGISTRY_HEADER) OR (arg_REGISTRY_HEADER AND NOT arg_REGISTRY))
        message(FATAL_ERROR "Usage: solstrip_target(TARGET [CONFIG file] [REGISTRY type REGISTRY_HEADER header])")
    endif()
    _solstrip_require_program(${target})
    _solstrip_require_toolchain()
    _solstrip_find_profile(profile)
    _solstrip_find_config(config ${target} "${arg_CONFIG}")
    set_target_properties(${target} PROPERTIES SOLSTRIP_CONFIG "${config}" SOLSTRIP_REGISTRY "${arg_REGISTRY}"
                          SOLSTRIP_REGISTRY_HEADER "${arg_REGISTRY_HEADER}")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES Solstrip::annotations)

    get_property(programs GLOBAL PROPERTY SOLSTRIP_PROGRAMS)
    if(NOT programs)
        # Sources and links are final only when the last CMakeLists.txt has ended.
        cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _solstrip_wire)
    endif()
    set_property(GLOBAL APPEND PROPERTY SOLSTRIP_PROGRAMS ${target})
endfunction()

function(_solstrip_require_program target)
    if(NOT TARGET ${target})
        message(FATAL_ERROR "solstrip_target: there is no target '${target}'. Call it after add_executable().")
    endif()
    get_property(type TARGET ${target} PROPERTY TYPE)
    get_property(imported TARGET ${target} PROPERTY IMPORTED)
    get_property(wired TARGET ${target} PROPERTY SOLSTRIP_CONFIG SET)
    if(imported OR NOT type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$")
        message(FATAL_ERROR "solstrip_target: '${target}' is not an executable or a shared library of this project. "
                            "Name the program that links it: its libraries are stripped with it.")
    elseif(wired)
        message(FATAL_ERROR "solstrip_target: '${target}' is stripped already. Remove one of the two calls.")
    endif()
endfunction()

function(_solstrip_require_toolchain)
    if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
        message(FATAL_ERROR "solstrip_target: the generator '${CMAKE_GENERATOR}' ignores compiler launchers, and would "
                            "build the code unstripped. Configure with -G Ninja or -G \"Unix Makefiles\".")
    elseif(MSVC)
        message(FATAL_ERROR "solstrip_target: MSVC command lines are not supported. Configure with GCC or Clang.")
    endif()
endfunction()

# Without a file anywhere, the result is where one would be at the top.
function(_solstrip_find_config result target given)
    if(given)
        cmake_path(ABSOLUTE_PATH given NORMALIZE)
        if(NOT EXISTS "${given}")
            message(FATAL_ERROR "solstrip_target: the CONFIG of '${target}', ${given}, does not exist.")
        endif()
        set(${result} "${given}" PARENT_SCOPE)
        return()
    endif()
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    foreach(candidate IN ITEMS "${folder}/solstrip.toml" "${CMAKE_SOURCE_DIR}/solstrip.toml")
        solstrip_watch_file("${candidate}")
        set(${result} "${candidate}" PARENT_SCOPE)
        if(EXISTS "${candidate}")
            return()
        endif()
    endforeach()
endfunction()
