#pragma once

#include "io/files.hpp"

#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace solstrip {

using FileId = std::uint32_t;

/// Some of the sources of one parse: a bit for each unit.
using SourceSet = std::uint64_t;

/// The value of any id that names nothing.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// A byte offset into a file as it is on disk, byte order mark included.
struct Place {
    FileId file = none;
    std::uint32_t offset = 0;

    explicit operator bool() const { return file != none; }
    auto operator<=>(const Place&) const = default;
};

/// Bytes [begin, end) of one file. Code that is not one piece of text, such as half a macro, has no span.
struct Span {
    FileId file = none;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    explicit operator bool() const { return file != none; }
    auto operator<=>(const Span&) const = default;

    [[nodiscard]] Place start() const { return {file, begin}; }
    [[nodiscard]] bool holds(Place place) const {
        return file == place.file && begin <= place.offset && place.offset < end;
    }
    [[nodiscard]] bool holds(Span other) const {
        return file == other.file && begin <= other.begin && other.end <= end;
    }
    [[nodiscard]] bool overlaps(Span other) const {
        return file == other.file && begin < other.end && other.begin < end;
    }
};

/// An `#include` in one of the project's files. One directive has several when sources resolve it differently.
struct Include {
    Span operand; ///< With its quotes or brackets; or the macro that gives them.
    FileId target = none;
    std::string written; ///< The name between the quotes or brackets.
    std::string spelled; ///< The path that the compiler forms from it, which `__FILE__` gives.
    fs::path searched;   ///< Where it was found, absolute with links resolved. Empty for an absolute name.

    auto operator<=>(const Include&) const = default;
};

struct File {
    fs::path path;      ///< Absolute, links resolved.
    bool owned = false; ///< One of the project's. Only those have the members below.
    std::string text;
    std::vector<Include> includes;
    std::vector<Span> directives; ///< Whole preprocessor lines, in order.
};

/// What one Source read. Units are in the order of Project::sources.
struct Unit {
    FileId main = none;
    std::vector<FileId> forced; ///< By `-include`.
    std::vector<FileId> files;  ///< All of them, with those that only an inactive branch or `__has_include` names.
};

} // namespace solstrip
