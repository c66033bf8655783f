#pragma once

#include "scan/diagnostic.hpp"
#include "scan/entity.hpp"

namespace solstrip {

/// Text that Clang skipped, but that the user's compiler may read.
struct Doubt {
    Span span;
    std::vector<std::string> names; ///< Its identifiers, and those of the macros that it uses.

    auto operator<=>(const Doubt&) const = default;
};

struct MacroUse {
    Place definition;
    Place use; ///< None where the preprocessor only tests it.

    auto operator<=>(const MacroUse&) const = default;
};

/// A `...` and the names of the packs that it expands.
struct PackExpansion {
    Place ellipsis;
    std::vector<Place> packs;

    auto operator<=>(const PackExpansion&) const = default;
};

/// What the sources say, whatever the profile strips. Those of one source have the same form as those of many.
struct Facts {
    std::vector<File> files;
    FileId config = none; ///< solstrip.toml, for diagnostics. It is not `owned`, but has its text.
    std::vector<Unit> units;
    std::vector<Entity> entities;
    std::vector<Marker> markers; ///< All that name a tag, in libraries' files too.
    std::vector<Doubt> doubts;
    std::vector<MacroUse> macroUses;
    std::vector<Place> macros;  ///< The names in the project's `#define` lines.
    std::vector<Span> quoted;   ///< Macro arguments that are also turned into strings.
    std::vector<Place> splices; ///< `#include` lines inside braces, whose files add code there.
    std::vector<PackExpansion> expansions;
    std::vector<std::uint64_t> libraryStrings; ///< The hashes of the string literals in libraries' headers.
    std::vector<Diagnostic> diagnostics;
    bool marks = false; ///< Some code has a tag. A scan for hooks alone then stops short.
};

} // namespace solstrip
