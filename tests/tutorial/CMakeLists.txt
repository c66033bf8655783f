# The game that docs/tutorial.md ends with, made from that page's own blocks.
set(page "${PROJECT_SOURCE_DIR}/docs/tutorial.md")
set(minimal "${PROJECT_SOURCE_DIR}/samples/minimal")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}" "${minimal}/maps/main.toml")
file(READ "${page}" text)
file(READ "${minimal}/maps/main.toml" map)

string(REGEX MATCH "```cpp\n([^`]*)" block "${text}")
file(CONFIGURE OUTPUT lamp.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
string(REGEX MATCH "```toml\n([^`]*)" block "${text}")
file(CONFIGURE OUTPUT maps/main.toml CONTENT "@map@\n@CMAKE_MATCH_1@" @ONLY)

solaris_add_game(tutorial "${minimal}/wanderer.cpp" "${CMAKE_CURRENT_BINARY_DIR}/lamp.cpp"
                 MAPS "${CMAKE_CURRENT_BINARY_DIR}/maps")
solaris_warnings(tutorial)

add_test(NAME tutorial.plays COMMAND tutorial --headless --ticks 400)
set_tests_properties(tutorial.plays PROPERTIES PASS_REGULAR_EXPRESSION "lamp lights up")
add_test(NAME tutorial.stripped COMMAND grep --count "a hint for designers" "$<TARGET_FILE:tutorial>")
set_tests_properties(tutorial.stripped PROPERTIES PASS_REGULAR_EXPRESSION "^0")
