# The components `solstrip` and `solaris`.
if(NOT TARGET solstrip OR (SOLARIS_ENGINE AND NOT TARGET solcook))
    return() # the packages hold the tools, and this build uses another's
endif()
include(CMakePackageConfigHelpers)

# A part of the source tree in its own shape, so that one set of CMake files serves both.
set(tree share/solaris)

function(_solaris_install_package name component)
    set(folder "${PROJECT_BINARY_DIR}/package-files")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}Config.cmake.in" "${folder}/${name}Config.cmake" @ONLY)
    # ARCH_INDEPENDENT, since nothing in the package is linked: a build for any target may use it.
    write_basic_package_version_file("${folder}/${name}ConfigVersion.cmake" COMPATIBILITY SameMinorVersion
                                     ARCH_INDEPENDENT)
    install(FILES "${folder}/${name}Config.cmake" "${folder}/${name}ConfigVersion.cmake"
            DESTINATION share/cmake/${name} COMPONENT ${component})
endfunction()

_solaris_install_package(Solstrip solstrip)
install(TARGETS solstrip DESTINATION bin COMPONENT solstrip)
install(DIRECTORY tools/solstrip/include/ DESTINATION include COMPONENT solstrip)
install(FILES cmake/solstrip_target.cmake DESTINATION ${tree}/cmake COMPONENT solstrip)
install(DIRECTORY cmake/solstrip DESTINATION ${tree}/cmake COMPONENT solstrip)
install(DIRECTORY tools/solstrip/include DESTINATION ${tree}/tools/solstrip COMPONENT solstrip)
install(DIRECTORY profiles DESTINATION ${tree} COMPONENT solstrip)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/solaris COMPONENT solstrip)
install(DIRECTORY docs DESTINATION share/doc/solaris COMPONENT solstrip)

if(SOLARIS_ENGINE)
    _solaris_install_package(Solaris solaris)
    install(TARGETS solcook DESTINATION bin COMPONENT solaris)
    install(FILES CMakeLists.txt DESTINATION ${tree} COMPONENT solaris)
    install(DIRECTORY cmake engine DESTINATION ${tree} COMPONENT solaris
            REGEX "/cmake/(package|solstrip|solstrip_target\\.cmake)$" EXCLUDE)
    install(DIRECTORY samples/minimal DESTINATION ${tree}/samples COMPONENT solaris)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/cpack.cmake")
