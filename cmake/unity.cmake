option(SOLARIS_UNITY "Compile Solaris's own sources several at a time, which is far quicker from clean" ON)

# solaris_unity(TARGET [COUNT]): COUNT sources at a time, or else all of them.
function(solaris_unity target)
    list(APPEND ARGN 0)
    list(GET ARGN 0 count)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SOLARIS_UNITY} UNITY_BUILD_BATCH_SIZE ${count}
                          UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()
