# Compiled in every build, so that it is linted. Only the preset `fuzz` can link it.
add_library(fuzz_target OBJECT readers.cpp)
target_link_libraries(fuzz_target PUBLIC Solaris::app)
solaris_warnings(fuzz_target)

if(SOLARIS_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_target)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz.readers COMMAND fuzz_readers -seed=1 -runs=100000 -max_len=512)
endif()
