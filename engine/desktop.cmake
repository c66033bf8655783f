# Finds what a window needs. Without it solstrip and the rest of the engine still build, and solaris_add_game() names
# what the global property SOLARIS_MISSING lists.
pkg_check_modules(solaris_sdl QUIET IMPORTED_TARGET GLOBAL sdl2>=2.0.20 SDL2_mixer SDL2_ttf>=2.0.18)
pkg_check_modules(solaris_imgui QUIET IMPORTED_TARGET GLOBAL imgui)

set(fonts /usr/share/fonts /usr/local/share/fonts)
find_file(SOLARIS_FONT DejaVuSans.ttf PATHS ${fonts} PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF
          DOC "The TrueType font that games ship")
find_file(SOLARIS_FONT_LICENCE NAMES doc/fonts-dejavu-core/copyright licenses/dejavu-sans-fonts/LICENSE
          licenses/ttf-dejavu/LICENSE PATHS /usr/share DOC "The licence of SOLARIS_FONT, which ships beside it")
find_file(SOLARIS_SECOND_FONT DroidSansFallbackFull.ttf PATHS ${fonts} PATH_SUFFIXES truetype/droid droid
          DOC "Optional: where the editor finds the letters that SOLARIS_FONT lacks")

function(_solaris_need found description)
    if(NOT found)
        set_property(GLOBAL APPEND PROPERTY SOLARIS_MISSING "${description}")
    endif()
endfunction()

_solaris_need("${solaris_sdl_FOUND}" "SDL2 with its mixer and ttf (libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev)")
_solaris_need("${solaris_imgui_FOUND}" "Dear ImGui (libimgui-dev libstb-dev)")
_solaris_need("${SOLARIS_FONT}" "a font (fonts-dejavu-core, or set SOLARIS_FONT)")
_solaris_need("${SOLARIS_FONT_LICENCE}" "that font's licence (set SOLARIS_FONT_LICENCE)")
