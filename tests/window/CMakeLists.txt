# They read build/editor and build/production, so a plain `ctest` leaves them out.
solaris_test_program(window_tests SOURCES desktop.cpp window_test.cpp LINK solaris_test_main)
add_test(NAME window COMMAND window_tests CONFIGURATIONS AllPresets)
set_tests_properties(window PROPERTIES LABELS presets TIMEOUT 600)
