include("${PROJECT_SOURCE_DIR}/cmake/clang_library.cmake")
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)

# solstrip runs in every build, so it is optimised whatever the build type is. Equal flags also let ccache share its
# objects between presets. Clang's headers must agree with its library about NDEBUG.
foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${configuration}" configuration)
    set(CMAKE_CXX_FLAGS_${configuration} "")
endforeach()
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
if(NOT PROJECT_IS_TOP_LEVEL)
    # A game's settings, such as -fno-exceptions or another standard library, are not meant for its tools.
    set(CMAKE_CXX_FLAGS "")
    set(CMAKE_EXE_LINKER_FLAGS "")
    set(CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES "") # some came from those flags, and now need an RPATH
    set(CMAKE_UNITY_BUILD OFF)
    set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "" COMPILE_OPTIONS "" INCLUDE_DIRECTORIES ""
                             LINK_OPTIONS "")
endif()
add_compile_options(-O2 -DNDEBUG)
if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache$")
    # Unity files lie in the build folder, whose name would otherwise be a part of the key.
    list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${CMAKE_BINARY_DIR}")
endif()

add_library(solstrip_annotations INTERFACE)
add_library(Solstrip::annotations ALIAS solstrip_annotations)
target_include_directories(solstrip_annotations INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

file(GLOB profiles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/profiles/*.toml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profiles})
set(profileEntries "")
foreach(profile IN LISTS profiles)
    cmake_path(GET profile STEM name)
    file(READ "${profile}" text)
    string(APPEND profileEntries "        {\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
configure_file(config/builtin_profiles.cpp.in builtin_profiles.cpp @ONLY)

include(report/page/embed.cmake)

file(GLOB_RECURSE stages CONFIGURE_DEPENDS cli/*.cpp config/*.cpp emit/*.cpp io/*.cpp plan/*.cpp project/*.cpp
     report/*.cpp scan/*.cpp verify/*.cpp)
list(FILTER stages EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(solstrip_stages STATIC ${stages} "${CMAKE_CURRENT_BINARY_DIR}/builtin_profiles.cpp")
target_compile_features(solstrip_stages PUBLIC cxx_std_20)
target_compile_definitions(solstrip_stages PUBLIC SOLSTRIP_VERSION="${PROJECT_VERSION}"
                           SOLSTRIP_CLANG_RESOURCE_DIR="${SOLSTRIP_CLANG_RESOURCE_DIR}")
target_include_directories(solstrip_stages PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(solstrip_stages PUBLIC Solstrip::clang cereal::cereal CLI11::CLI11 fmt::fmt
                      nlohmann_json::nlohmann_json Threads::Threads tomlplusplus::tomlplusplus)
target_include_directories(solstrip_stages PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
solaris_warnings(solstrip_stages)
# Clang blames its caller for a deprecated function that std::stable_sort uses in libstdc++ 12.
target_compile_options(solstrip_stages PRIVATE -Wno-deprecated-declarations)
# GCC sees a null pointer in code that it inlines from Clang's headers, on a path that is never taken.
target_compile_options(solstrip_stages PRIVATE -Wno-nonnull)

solaris_unity(solstrip_stages)
set_property(TARGET solstrip_stages PROPERTY UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS stages)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP ${folder})
endforeach()

add_executable(solstrip cli/main.cpp)
add_executable(Solstrip::solstrip ALIAS solstrip)
target_link_libraries(solstrip PRIVATE solstrip_stages)
solaris_warnings(solstrip)

# The build tree has the shape of an installation, so that solstrip finds its header in one way.
solstrip_per_configuration(prefix "${PROJECT_BINARY_DIR}")
set_target_properties(solstrip PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${prefix}/bin" INSTALL_RPATH_USE_LINK_PATH ON)
file(GENERATE OUTPUT "${prefix}/include/solstrip/annotations.hpp" INPUT include/solstrip/annotations.hpp)
