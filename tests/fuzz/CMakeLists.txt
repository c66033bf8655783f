# Defined in every build, so that it is linted. Only the preset `fuzz` can link it.
# Of `app` it takes one source, since the rest needs a game's behaviours.
add_library(fuzz_target OBJECT readers.cpp "${PROJECT_SOURCE_DIR}/engine/app/recording.cpp")
target_include_directories(fuzz_target PRIVATE "$<TARGET_PROPERTY:solaris_app,INCLUDE_DIRECTORIES>")
target_link_libraries(fuzz_target PUBLIC solaris_content)
solaris_warnings(fuzz_target)

if(SOLARIS_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_target)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    add_test(NAME fuzz.readers COMMAND fuzz_readers -seed=1 -runs=100000 -max_len=512)
endif()
