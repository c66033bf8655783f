option(SOLARIS_WARNINGS_AS_ERRORS "Fail the build on a warning in Solaris's own code" ${PROJECT_IS_TOP_LEVEL})

function(solaris_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                           -Wimplicit-fallthrough $<$<BOOL:${SOLARIS_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()
