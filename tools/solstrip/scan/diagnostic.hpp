#pragma once

#include "scan/files.hpp"

#include <string_view>

namespace solstrip {

enum class Code : std::uint8_t { leak, unsafe, unknownTag, unmatched, parse, nearMiss, keptEffect };
enum class Severity : std::uint8_t { error, warning, note };

struct Note {
    Place place; ///< None for a remedy.
    std::string message;

    auto operator<=>(const Note&) const = default;
};

struct Diagnostic {
    Place place;
    Code code = Code::parse;
    Severity severity = Severity::error;
    std::string message;
    std::uint32_t length = 0; ///< Of the text to underline.
    std::vector<Note> notes;

    auto operator<=>(const Diagnostic&) const = default;
};

} // namespace solstrip
