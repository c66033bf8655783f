# Sets `result` to `folder`, or in a multi-config build to the current configuration's folder inside it.
function(solstrip_per_configuration result folder)
    get_property(multiConfig GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(multiConfig)
        string(APPEND folder "/$<CONFIG>")
    endif()
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()
