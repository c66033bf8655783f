# Has CMake describe the targets and their flags, in the reply that the strip step reads.
function(_solstrip_query_file_api)
    if(COMMAND cmake_file_api)
        cmake_file_api(QUERY API_VERSION 1 CODEMODEL 2 TOOLCHAINS 1 CACHE 2)
        return()
    endif()
    # Before 3.27 a query is a file, which CMake reads before it configures.
    set(client "${CMAKE_BINARY_DIR}/.cmake/api/v1/query/client-solstrip")
    set(pending "${CMAKE_BINARY_DIR}/solstrip/configure-again")
    file(REMOVE "${pending}")
    if(EXISTS "${client}/codemodel-v2")
        return()
    endif()
    file(WRITE "${pending}" "")
    # An input from the future makes this run's build files out of date, without the alarm of a changed glob.
    string(TIMESTAMP year %Y)
    math(EXPR year "${year} + 2")
    execute_process(COMMAND touch -t ${year}01010000 "${pending}" COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${pending}")
    file(MAKE_DIRECTORY "${client}")
    file(TOUCH "${client}/codemodel-v2" "${client}/toolchains-v1" "${client}/cache-v2")
    message(STATUS "solstrip: the first build configures once more, since CMake before 3.27 describes the targets "
                   "only on its second run")
endfunction()
