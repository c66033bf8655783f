#pragma once

#include "io/files.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace solstrip {

/// What an executable, shared library, object or archive holds that can be told by name.
struct Binary {
    std::set<std::string> symbols;              ///< Mangled, without the suffixes of a compiler's clones.
    std::set<std::string> strings;              ///< Whatever stands before a null in its data.
    std::map<std::string, std::uint64_t> sizes; ///< The bytes that each symbol takes in the file, its clones too.
    std::uint64_t loadedBytes = 0;              ///< Of the file: code and data, but no symbols or debug information.
    std::size_t objects = 0;
    std::size_t withoutSymbols = 0; ///< Objects that have at most their dynamic symbols.
    std::size_t intermediate = 0;   ///< Objects that hold no machine code yet, for link-time optimisation.
};

Binary readBinary(const fs::path& file);

} // namespace solstrip
