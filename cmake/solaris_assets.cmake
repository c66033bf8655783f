include_guard(GLOBAL)

# Copies the font, its licence and the game's own files to `share`, and installs them with the game.
function(_solaris_add_assets name share)
    set(sources "${SOLARIS_FONT}" "${SOLARIS_FONT_LICENCE}")
    set(copies font.ttf font-licence.txt)
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(GET file FILENAME copy)
        if(copy IN_LIST copies OR copy MATCHES "^maps(\\.pack)?$")
            message(FATAL_ERROR "solaris_add_game: '${name}' has another file named ${copy}. Rename ${file}.")
        endif()
        list(APPEND sources "${file}")
        list(APPEND copies "${copy}")
    endforeach()
    list(TRANSFORM copies PREPEND "${share}/")
    foreach(source copy IN ZIP_LISTS sources copies)
        add_custom_command(
            OUTPUT "${copy}"
            COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${copy}"
            DEPENDS "${source}"
            COMMENT ""
            VERBATIM)
    endforeach()
    add_custom_target(${name}-assets DEPENDS ${copies})
    _solaris_build_with(${name} ${name}-assets)
    install(FILES ${copies} DESTINATION "share/${name}" COMPONENT ${name})
endfunction()

# After the wiring, or the strip step would wait for it too.
function(_solaris_build_with name target)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
                                             CALL add_dependencies ${name} ${target})")
endfunction()
