add_library(plain_physics STATIC physics/physics.cpp)
target_include_directories(plain_physics PUBLIC physics)
solaris_warnings(plain_physics)

add_executable(plain main.cpp)
target_link_libraries(plain PRIVATE plain_physics)
set_property(TARGET plain PROPERTY RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
solaris_warnings(plain)

# All that it takes: plain, and a copy of plain_physics, are built under SOLSTRIP_PROFILE.
solstrip_target(plain)

add_test(NAME plain.runs COMMAND plain)
set_property(TEST plain.runs PROPERTY PASS_REGULAR_EXPRESSION "3 bounces in 31 steps\n$")
if(SOLSTRIP_PROFILE STREQUAL "production")
    set_property(TEST plain.runs PROPERTY FAIL_REGULAR_EXPRESSION "editor:")
endif()
add_test(NAME plain.hooks COMMAND Solstrip::solstrip check "${CMAKE_CURRENT_SOURCE_DIR}" -p "${CMAKE_BINARY_DIR}")
