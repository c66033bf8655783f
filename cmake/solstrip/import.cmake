set(SOLSTRIP_EXECUTABLE "" CACHE FILEPATH "A solstrip for this machine, to use instead of the package's or building one")

# Defines `target` as a program that is built already, and whose answer to `option` must match `pattern`.
function(solstrip_import_program target program variable option pattern)
    string(REGEX REPLACE "^.*::" "" name ${target})
    cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" NORMALIZE)
    execute_process(COMMAND "${program}" ${option} RESULT_VARIABLE status OUTPUT_VARIABLE answer ERROR_VARIABLE answer)
    if(NOT status EQUAL 0 OR NOT answer MATCHES "${pattern}")
        string(REGEX MATCH "^[^\n]+" answer "${answer}${status}")
        message(FATAL_ERROR "${program} is not a ${name} of this release that runs on this machine: ${option} gives "
                            "'${answer}'. Install what it lacks, or set ${variable} to another.")
    endif()
    add_executable(${target} IMPORTED GLOBAL)
    set_property(TARGET ${target} PROPERTY IMPORTED_LOCATION "${program}")
endfunction()

# Defines Solstrip::solstrip and Solstrip::annotations without building anything.
function(solstrip_import program version)
    string(REPLACE "." "\\." version "${version}")
    solstrip_import_program(Solstrip::solstrip "${program}" SOLSTRIP_EXECUTABLE --version "(^| )${version}\n")
    add_library(Solstrip::annotations INTERFACE IMPORTED GLOBAL)
    # Not the prefix's include folder, which would bring the headers of other packages with it.
    cmake_path(SET folder NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../tools/solstrip/include")
    target_include_directories(Solstrip::annotations INTERFACE "$<BUILD_INTERFACE:${folder}>")
endfunction()
