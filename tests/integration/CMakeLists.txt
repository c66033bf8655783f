find_package(nlohmann_json REQUIRED)

solaris_tool_tests(cli FOLDER cli LINK conformance_runner nlohmann_json::nlohmann_json)
solaris_tool_tests(googletest FOLDER googletest LINK conformance_runner)

# These read the builds of debug, editor, production and server-test, so a plain `ctest` leaves them out.
file(GLOB preset_sources CONFIGURE_DEPENDS presets/*.cpp)
solaris_test_program(preset_tests SOURCES ${preset_sources} LINK solaris_test_main)
add_test(NAME presets COMMAND preset_tests CONFIGURATIONS AllPresets)
set_tests_properties(presets PROPERTIES LABELS presets)
