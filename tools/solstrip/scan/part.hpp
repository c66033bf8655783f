#pragma once

#include "scan/disk.hpp"
#include "scan/facts.hpp"

namespace solstrip {

/// How much of the code a scan reads.
enum class Depth : std::uint8_t {
    hooks,   ///< No function body, unless it may be an empty hook. Enough where nothing is marked.
    project, ///< All that stripping needs, which the bodies of libraries' plain functions are not.
    all,
};

/// A source that a batch leaves to another parse.
struct Deferral {
    std::uint32_t source = 0; ///< An index into the batch.
    std::string reason;
    bool alone = false;  ///< No other batch would take it either.
    bool edited = false; ///< It is being worked on, and would keep its batch out of the cache.
    bool unread = false; ///< The parse ended before it, so nothing speaks against batching it.
};

/// A file of the project that only one source of a batch reads.
struct PrivateFile {
    fs::path path;
    std::uint32_t source = 0;
};

/// What one parse of one or more sources found.
struct Part {
    Facts facts; ///< With a unit for each source that is not deferred.
    std::vector<Deferral> deferred;
    Inputs inputs;
    std::vector<PrivateFile> privateFiles;
};

} // namespace solstrip
