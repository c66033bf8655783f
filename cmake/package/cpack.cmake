# One .tar.gz of all that is installed but the sample games, and a .deb for each component.
if(SOLARIS_ENGINE)
    set(CPACK_PACKAGE_NAME solaris)
    set(CPACK_COMPONENTS_ALL solstrip solaris)
else()
    set(CPACK_PACKAGE_NAME solstrip)
    set(CPACK_COMPONENTS_ALL solstrip)
endif()
set(CPACK_GENERATOR TGZ)
find_program(SOLARIS_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(SOLARIS_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Solaris project" CACHE STRING "The Maintainer field of the .deb files")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Ship a C++ game without its editor in it")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/dist")
set(CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/cpack_generators.cmake")
set(CPACK_SOURCE_IGNORE_FILES /build/ /\\.git/)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SOLSTRIP_PACKAGE_NAME solstrip)
set(CPACK_DEBIAN_SOLSTRIP_DESCRIPTION "solstrip strips editor-only code from C++, and checks which hooks it overrides.")
# The second has Clang's own headers, such as stddef.h.
set(CPACK_DEBIAN_SOLSTRIP_PACKAGE_DEPENDS "cmake (>= 3.25), libclang-common-22-dev")

set(CPACK_DEBIAN_SOLARIS_PACKAGE_NAME solaris)
set(CPACK_DEBIAN_SOLARIS_DESCRIPTION "The Solaris engine, as sources that a game's build compiles, and its map cooker.")
string(JOIN ", " CPACK_DEBIAN_SOLARIS_PACKAGE_DEPENDS "solstrip (= ${PROJECT_VERSION})" pkg-config fonts-dejavu-core
       libcereal-dev libcli11-dev libfmt-dev libimgui-dev libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev libstb-dev
       libtomlplusplus-dev libxxhash-dev)

include(CPack)
