find_package(nlohmann_json REQUIRED)

add_executable(solcook classes.cpp cook.cpp main.cpp)
add_executable(Solaris::solcook ALIAS solcook)
target_link_libraries(solcook PRIVATE Solaris::authoring CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
solaris_unity(solcook)
solaris_warnings(solcook)
solstrip_per_configuration(prefix "${PROJECT_BINARY_DIR}")
set_target_properties(solcook PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${prefix}/bin" INSTALL_RPATH_USE_LINK_PATH ON)
# Only the top project installs it. A game builds it when there are maps to cook.
if(NOT PROJECT_IS_TOP_LEVEL)
    set_property(TARGET solcook PROPERTY EXCLUDE_FROM_ALL ON)
endif()
