solaris_test_program(ratios SOURCES ratios.cpp LINK solstrip_stages)
