solaris_test_program(ratios SOURCES ratios.cpp LINK solstrip_stages)
solaris_test_program(growth SOURCES growth.cpp LINK solstrip_stages)
