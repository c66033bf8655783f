# Sets `result` to a glob that matches `path` alone.
function(solstrip_escape_glob result path)
    string(REGEX REPLACE "[[*?]" "[\\0]" path "${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

# The next build configures again if the file appears or goes.
function(solstrip_watch_file file)
    solstrip_escape_glob(pattern "${file}")
    file(GLOB matches CONFIGURE_DEPENDS "${pattern}")
endfunction()
