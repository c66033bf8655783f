include_guard(GLOBAL)

# solaris_add_archive(GAME)
#
# The target GAME-archive, which writes dist/GAME.tar.gz and the symbols beside it. See docs/cmake.md.
function(solaris_add_archive game)
    if(NOT ARGC EQUAL 1)
        message(FATAL_ERROR "Usage: solaris_add_archive(GAME)")
    endif()
    set(stripped OFF)
    if(TARGET ${game})
        get_property(stripped TARGET ${game} PROPERTY SOLSTRIP_CONFIG SET)
    endif()
    if(NOT stripped)
        message(FATAL_ERROR "solaris_add_archive: there is no game '${game}'. Call it after solaris_add_game().")
    endif()

    set_property(TARGET ${game} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../lib")
    # An RPATH, unlike a RUNPATH, also serves the libraries that the game's libraries need.
    target_link_options(${game} PRIVATE LINKER:--disable-new-dtags LINKER:--build-id)
    solstrip_per_configuration(folder "${CMAKE_BINARY_DIR}/dist")
    add_custom_target(${game}-archive
        COMMAND "${CMAKE_COMMAND}" "-DGAME=${game}" "-DPROGRAM=$<TARGET_FILE:${game}>" "-DBUILD=${CMAKE_BINARY_DIR}"
                "-DCONFIG=$<CONFIG>" "-DOUT=${folder}" "-DCMAKE_OBJCOPY=${CMAKE_OBJCOPY}"
                "-DCMAKE_OBJDUMP=${CMAKE_OBJDUMP}" "-DSYSTEM_FOLDERS=${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_archive.cmake"
        COMMENT "Packing ${game} (${SOLSTRIP_PROFILE})"
        VERBATIM)
    add_dependencies(${game}-archive ${game})
endfunction()
