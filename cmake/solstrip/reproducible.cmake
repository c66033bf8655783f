option(SOLSTRIP_REPRODUCIBLE "Keep the paths of the source and build folders out of stripped programs" OFF)

# Calls the top source folder `.`, the build folder `build`, and Solaris, if it is another project, `solaris`.
function(_solstrip_hide_folders target)
    get_filename_component(solaris "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.." ABSOLUTE)
    set(folders "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}" "${solaris}")
    set(names . build solaris)
    set(sorted ${folders})
    list(REMOVE_DUPLICATES sorted)
    # The last map that matches is used, so a folder has to follow those that hold it.
    list(SORT sorted)
    foreach(folder IN LISTS sorted)
        list(FIND folders "${folder}" index)
        list(GET names ${index} name)
        target_compile_options(${target} PRIVATE "-ffile-prefix-map=${folder}=${name}")
        # Link-time optimisation writes debug info of its own.
        target_link_options(${target} PRIVATE "-ffile-prefix-map=${folder}=${name}")
    endforeach()
endfunction()
