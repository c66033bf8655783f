solaris_tool_tests(packaging FOLDER .)
add_dependencies(packaging_tests solcook)

# A plain `ctest` leaves these out. They read build/production, and `matrix` compiles solstrip and the engine again.
add_test(NAME presets.archive COMMAND packaging_tests [presets] CONFIGURATIONS AllPresets)
set_tests_properties(presets.archive PROPERTIES LABELS presets)
add_test(NAME matrix COMMAND packaging_tests [matrix] --durations yes CONFIGURATIONS Matrix)
set_tests_properties(matrix PROPERTIES LABELS matrix TIMEOUT 3600)
