#pragma once

#include "scan/node.hpp"

namespace solstrip {

/// Replaces bytes [begin, end) of a file. The text has no line break, and those of the range stay.
struct Edit {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string text;
    EntityId cause = none;  ///< The stripped entity that it is made for, if there is one.
    std::string block = {}; ///< The tag, where it removes a SOL_BLOCK.

    auto operator<=>(const Edit&) const = default;
};

/// How one file's mirror differs from it.
struct FileChange {
    std::vector<Edit> edits; ///< They do not overlap.
    bool dropped = false;    ///< Under the `paths` of a stripped tag. Its edits leave what kept code may need of it.
    std::string prologue;    ///< Whole lines to stand before the file's first.
    std::string epilogue;    ///< Whole lines to stand after its last.
};

} // namespace solstrip
