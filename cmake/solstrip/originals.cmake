# What happens to a library of which there is a stripped copy. It stays whole, and is built when something needs it.

function(_solstrip_adapt_original library kind)
    # Tools and tests compile its markers too, and so does whatever includes its headers.
    get_property(markers TARGET Solstrip::annotations PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    set_property(TARGET ${library} APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${markers}")
    if(kind STREQUAL "INTERFACE")
        return()
    endif()
    set_property(TARGET ${library} APPEND PROPERTY INCLUDE_DIRECTORIES "${markers}")

    get_property(decided TARGET ${library} PROPERTY EXCLUDE_FROM_ALL SET)
    _solstrip_is_excluded(excluded ${library})
    if(NOT decided AND NOT excluded)
        set_property(TARGET ${library} PROPERTY EXCLUDE_FROM_ALL ON)
        set_property(GLOBAL APPEND PROPERTY SOLSTRIP_LEFT_OUT ${library})
    endif()
endfunction()

# Whether the default build leaves the target out, by its own property or by that of a directory above it.
function(_solstrip_is_excluded result target)
    get_property(excluded TARGET ${target} PROPERTY EXCLUDE_FROM_ALL)
    get_property(directory TARGET ${target} PROPERTY BINARY_DIR)
    while(directory AND NOT excluded)
        get_property(excluded DIRECTORY "${directory}" PROPERTY EXCLUDE_FROM_ALL)
        get_property(directory DIRECTORY "${directory}" PROPERTY PARENT_DIRECTORY)
    endwhile()
    set(${result} "${excluded}" PARENT_SCOPE)
endfunction()

function(_solstrip_record_left_out)
    get_property(libraries GLOBAL PROPERTY SOLSTRIP_LEFT_OUT)
    file(WRITE "${CMAKE_BINARY_DIR}/solstrip/left_out.txt" "${libraries}")
endfunction()

# No property tells whether install() names a target, so that is asked when installing, ahead of the user's own rules.
install(CODE "include([==[${CMAKE_CURRENT_LIST_DIR}/build_installed.cmake]==])
              _solstrip_build_installed([==[${CMAKE_BINARY_DIR}]==])" COMPONENT stripped-libraries)
