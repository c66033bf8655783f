# Catch2's main, and "catch.hpp".
add_library(solaris_test_main INTERFACE)
target_include_directories(solaris_test_main INTERFACE main)
target_link_libraries(solaris_test_main INTERFACE Catch2::Catch2WithMain)
# Clang's -Wpedantic rejects __COUNTER__ in each TEST_CASE.
target_compile_options(solaris_test_main INTERFACE -Wno-pedantic)
# Tests take far longer to optimise than to run.
target_compile_options(solaris_test_main INTERFACE -O0 -g1)

# "support/*.hpp": scratch folders, running commands, and where things are.
add_library(solaris_test_support STATIC EXCLUDE_FROM_ALL command.cpp install.cpp paths.cpp scratch.cpp)
target_compile_features(solaris_test_support PUBLIC cxx_std_20)
target_include_directories(solaris_test_support PUBLIC ..)
target_link_libraries(solaris_test_support PUBLIC Solstrip::llvm)
solaris_unity(solaris_test_support)
solaris_warnings(solaris_test_support)
set(paths
    SOLARIS_BUILD_ROOT="${PROJECT_BINARY_DIR}"
    SOLARIS_COMPILER="${CMAKE_CXX_COMPILER}"
    SOLARIS_SOLSTRIP="$<TARGET_FILE:solstrip>"
    SOLARIS_SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS "${paths}")

# A program made of test code, which may run the solstrip of this build.
function(solaris_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE solaris_test_support ${arg_LINK})
    add_dependencies(${name} solstrip)
    solstrip_per_configuration(prefix "${PROJECT_BINARY_DIR}")
    set_property(TARGET ${name} PROPERTY RUNTIME_OUTPUT_DIRECTORY "${prefix}/bin")
    solaris_unity(${name})
    solaris_warnings(${name})
endfunction()

# NAME_tests, of every source under FOLDER. Each test case becomes the CTest test "NAME:case", labelled `tools`.
function(solaris_tool_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "LINK")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp)
    solaris_test_program(${name}_tests SOURCES ${sources} LINK solaris_test_main ${arg_LINK})
    catch_discover_tests(${name}_tests TEST_PREFIX ${name}: PROPERTIES LABELS tools TIMEOUT 900)
endfunction()
