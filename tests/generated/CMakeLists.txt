find_package(CLI11 REQUIRED)

solaris_test_program(run_generated
    SOURCES expander.cpp grammar.cpp program.cpp run_generated.cpp
    LINK conformance_runner CLI11::CLI11)

add_test(NAME generated COMMAND run_generated)
set_tests_properties(generated PROPERTIES LABELS tools PROCESSORS 2)
