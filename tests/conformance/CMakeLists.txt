find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(conformance_runner STATIC ${runner_sources})
target_include_directories(conformance_runner PUBLIC .)
target_link_libraries(conformance_runner PUBLIC solaris_test_support fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
solaris_unity(conformance_runner)
solaris_warnings(conformance_runner)

solaris_test_program(run_cases SOURCES run_cases.cpp LINK conformance_runner CLI11::CLI11)
solaris_tool_tests(runner FOLDER runner_tests LINK conformance_runner)

file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.case)
foreach(case IN LISTS cases)
    add_test(NAME conformance/${case} COMMAND run_cases ${CMAKE_CURRENT_SOURCE_DIR}/${case})
    set_tests_properties(conformance/${case} PROPERTIES LABELS tools SKIP_RETURN_CODE 77)
endforeach()
