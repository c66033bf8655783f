# The step that writes a mirror, and the record from which solstrip learns what was wired.

function(_solstrip_json_string result text)
    string(REGEX REPLACE "[\\\"]" "\\\\\\0" text "${text}")
    set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(_solstrip_json_set object key text)
    _solstrip_json_string(text "${text}")
    string(JSON ${object} SET "${${object}}" ${key} "${text}")
    set(${object} "${${object}}" PARENT_SCOPE)
endfunction()

function(_solstrip_describe_program result program)
    set(entry "{}")
    _solstrip_json_set(entry name ${program})
    get_property(registry TARGET ${program} PROPERTY SOLSTRIP_REGISTRY)
    if(registry)
        get_property(header TARGET ${program} PROPERTY SOLSTRIP_REGISTRY_HEADER)
        get_property(source TARGET ${program} PROPERTY SOLSTRIP_REGISTRY_SOURCE)
        _solstrip_json_set(entry registry "${registry}")
        _solstrip_json_set(entry header "${header}")
        _solstrip_json_set(entry source "${source}")
    endif()
    set(${result} "${entry}" PARENT_SCOPE)
endfunction()

# Sets `names` to the stamps of the targets' sources, and `record` to the JSON object that gives each source's.
function(_solstrip_list_stamps names record)
    set(stamps shared precompiled)
    set(members "")
    foreach(target IN LISTS ARGN)
        _solstrip_listed_files(files ${target})
        list(FILTER files INCLUDE REGEX "\\.(c|C|cc|cpp|cxx|c\\+\\+)$")
        foreach(file IN LISTS files)
            file(REAL_PATH "${file}" file)
            string(MD5 stamp "${file}")
            _solstrip_json_string(key "${file}")
            list(APPEND stamps ${stamp})
            string(APPEND members ",${key}:\"${stamp}\"")
        endforeach()
    endforeach()
    list(REMOVE_DUPLICATES stamps)
    string(REGEX REPLACE "^,(.*)" "\\1" members "${members}")
    set(${names} ${stamps} PARENT_SCOPE)
    set(${record} "{${members}}" PARENT_SCOPE)
endfunction()

# Adds the target solstrip-<mirror>, and sets `record` to its entry in wiring.json.
function(_solstrip_add_strip_step record mirror programs copies)
    _solstrip_list_stamps(stamps stampRecord ${programs} ${copies})
    _solstrip_step_folder(folder ${mirror})
    list(TRANSFORM stamps PREPEND "${folder}/stamps/")
    set(descriptions "")
    foreach(program IN LISTS programs)
        get_property(registry TARGET ${program} PROPERTY SOLSTRIP_REGISTRY)
        if(registry)
            list(APPEND descriptions "${folder}/behaviours/${program}.json")
            set_target_properties(${program} PROPERTIES SOLSTRIP_STEP solstrip-${mirror}
                                  SOLSTRIP_BEHAVIOURS "${folder}/behaviours/${program}.json")
        endif()
    endforeach()
    list(JOIN programs ", " names)
    _solstrip_linker_launcher(launcher ${mirror})
    # With Make, CMake adds each depfile to those before it. A deleted header would then keep the step out of date.
    set(earlierInputs "${CMAKE_BINARY_DIR}/CMakeFiles/solstrip-${mirror}.dir/compiler_depend.internal")
    add_custom_command(
        OUTPUT "${folder}/done"
        BYPRODUCTS ${stamps} ${descriptions}
        COMMAND "${CMAKE_COMMAND}" -E rm -f "${earlierInputs}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${CMAKE_COMMAND}" -E create_symlink "$<TARGET_FILE:Solstrip::solstrip>" "${launcher}"
        COMMAND Solstrip::solstrip strip-step --build "${CMAKE_BINARY_DIR}" --step solstrip-${mirror}
                --folder "${folder}" "$<$<BOOL:$<CONFIG>>:--configuration=$<CONFIG>>"
        DEPENDS Solstrip::solstrip "${CMAKE_BINARY_DIR}/solstrip/wiring.json"
        DEPFILE "${folder}/done.d"
        COMMENT "Stripping ${names} (${SOLSTRIP_PROFILE})"
        COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(solstrip-${mirror} DEPENDS "${folder}/done")

    set(entry "{\"programs\": [], \"copies\": [], \"stamps\": ${stampRecord}}")
    list(GET programs 0 first)
    get_property(config TARGET ${first} PROPERTY SOLSTRIP_CONFIG)
    _solstrip_find_profile(profile)
    _solstrip_json_set(entry step solstrip-${mirror})
    _solstrip_json_set(entry profile "${profile}")
    _solstrip_json_set(entry config "${config}")
    foreach(program IN LISTS programs)
        _solstrip_describe_program(description ${program})
        _solstrip_json_append(entry programs "${description}")
    endforeach()
    foreach(copy IN LISTS copies)
        _solstrip_json_append(entry copies "\"${copy}\"")
    endforeach()
    set(${record} "${entry}" PARENT_SCOPE)
endfunction()

function(_solstrip_json_append object key json)
    string(JSON length LENGTH "${${object}}" ${key})
    string(JSON ${object} SET "${${object}}" ${key} ${length} "${json}")
    set(${object} "${${object}}" PARENT_SCOPE)
endfunction()

function(_solstrip_step_folder result mirror)
    solstrip_per_configuration(folder "${CMAKE_BINARY_DIR}/solstrip/${mirror}")
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# A link to solstrip, which the step makes: CMake 3.25 allows no generator expression in a linker launcher.
function(_solstrip_linker_launcher result mirror)
    set(${result} "${CMAKE_BINARY_DIR}/solstrip/${mirror}/solstrip" PARENT_SCOPE)
endfunction()
