# Defines Solstrip::clang and Solstrip::llvm, their shared libraries, and SOLSTRIP_CLANG_RESOURCE_DIR.
# ClangConfig.cmake is no use here: it fails unless every tool and static library of Clang is installed.
set(version 22)
set(remedy "On Debian: apt-get install llvm-${version}-dev libclang-${version}-dev libclang-cpp${version}-dev. "
           "Elsewhere, set SOLSTRIP_LLVM_CONFIG to the llvm-config of LLVM ${version}.")

find_program(SOLSTRIP_LLVM_CONFIG NAMES llvm-config-${version} llvm-config DOC "llvm-config of LLVM ${version}")
execute_process(COMMAND "${SOLSTRIP_LLVM_CONFIG}" --version --includedir --libdir OUTPUT_VARIABLE answer)
if(NOT answer MATCHES "^${version}\\.[^\n]*\n([^\n]+)\n([^\n]+)")
    # Forgotten, so that the next configure looks again.
    unset(SOLSTRIP_LLVM_CONFIG CACHE)
    message(FATAL_ERROR "solstrip needs LLVM ${version}, and no llvm-config of that version was found. " ${remedy})
endif()
set(includeDir "${CMAKE_MATCH_1}")
set(libraryDir "${CMAKE_MATCH_2}")
set(SOLSTRIP_CLANG_RESOURCE_DIR "${libraryDir}/clang/${version}")

set(clang "${libraryDir}/libclang-cpp${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(llvm "${libraryDir}/libLLVM${CMAKE_SHARED_LIBRARY_SUFFIX}")
foreach(part IN ITEMS "${clang}" "${llvm}" "${includeDir}/clang/AST/AST.h"
                      "${SOLSTRIP_CLANG_RESOURCE_DIR}/include/stddef.h")
    if(NOT EXISTS "${part}")
        message(FATAL_ERROR "solstrip needs Clang ${version}'s C++ library, and ${part} is missing. " ${remedy})
    endif()
endforeach()

add_library(Solstrip::llvm INTERFACE IMPORTED GLOBAL)
target_include_directories(Solstrip::llvm INTERFACE "${includeDir}")
target_link_libraries(Solstrip::llvm INTERFACE "${llvm}")

add_library(Solstrip::clang INTERFACE IMPORTED)
target_link_libraries(Solstrip::clang INTERFACE "${clang}" Solstrip::llvm)
