# The script behind solaris_add_archive().
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/solstrip/globs.cmake")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Sets `result` to the shared libraries that `program` loads from outside the compiler's own folders.
function(find_own_libraries result program)
    list(TRANSFORM SYSTEM_FOLDERS REPLACE "[][+.*?^$()|]" "\\\\\\0" OUTPUT_VARIABLE system)
    list(TRANSFORM system REPLACE ".+" "^\\0/[^/]+$")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" DIRECTORIES ${SYSTEM_FOLDERS} POST_EXCLUDE_REGEXES ${system}
         RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR missing)
    if(missing)
        message(FATAL_ERROR "${program} cannot find ${missing}. Give the library that needs it the BUILD_RPATH "
                            "$ORIGIN, or link it to ${GAME} too.")
    endif()
    set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

function(split_symbols binary)
    cmake_path(GET binary FILENAME name)
    run("${CMAKE_OBJCOPY}" --only-keep-debug "${binary}" "${OUT}/${name}.debug")
    run("${CMAKE_OBJCOPY}" --strip-unneeded "--add-gnu-debuglink=${OUT}/${name}.debug" "${binary}")
endfunction()

set(archive "${OUT}/${GAME}.tar.gz")
set(stage "${OUT}/${GAME}.stage")
set(root "${stage}/${GAME}")
cmake_path(GET PROGRAM FILENAME name)
set(program "${root}/bin/${name}")

file(REMOVE_RECURSE "${archive}" "${stage}")
unset(ENV{DESTDIR})
unset(ENV{CMAKE_INSTALL_MODE})
if(CONFIG)
    list(PREPEND CONFIG --config)
endif()
run("${CMAKE_COMMAND}" --install "${BUILD}" ${CONFIG} --component "${GAME}" --prefix "${root}" OUTPUT_QUIET)
if(NOT EXISTS "${program}")
    message(FATAL_ERROR "The component ${GAME} does not install bin/${name}. Add "
                        "install(TARGETS ${GAME} DESTINATION bin COMPONENT ${GAME}), as solaris_add_game() does.")
endif()

execute_process(COMMAND "${CMAKE_OBJDUMP}" --section-headers "${program}" OUTPUT_VARIABLE sections)
if(NOT sections MATCHES "\\.debug_line")
    message(WARNING "${GAME} has no debug info, so ${name}.debug will name functions but no lines. Compile with -g.")
endif()
split_symbols("${program}")

find_own_libraries(libraries "${PROGRAM}")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME libraryName)
    file(MAKE_DIRECTORY "${root}/lib")
    file(COPY_FILE "${library}" "${root}/lib/${libraryName}")
    file(REAL_PATH "${library}" library)
    file(REAL_PATH "${BUILD}" build)
    cmake_path(IS_PREFIX build "${library}" builtHere)
    if(builtHere)
        split_symbols("${root}/lib/${libraryName}")
    endif()
endforeach()

# Sorted and without times, so that equal files give an equal archive.
solstrip_escape_glob(pattern "${stage}")
file(GLOB_RECURSE files RELATIVE "${stage}" "${pattern}/*")
set(ENV{SOURCE_DATE_EPOCH} 0)
run("${CMAKE_COMMAND}" -E tar czf "${stage}/archive" "--mtime=2000-01-01 UTC" -- ${files} WORKING_DIRECTORY "${stage}")
file(RENAME "${stage}/archive" "${archive}")
file(REMOVE_RECURSE "${stage}")
message(STATUS "Wrote ${archive}, and its symbols to ${name}.debug beside it")
