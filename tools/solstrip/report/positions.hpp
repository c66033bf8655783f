#pragma once

#include "project/project.hpp"
#include "scan/facts.hpp"

#include <map>

namespace solstrip {

struct Position {
    std::string file; ///< Relative to the source root, unless it is a library's. Empty for no place.
    unsigned line = 0;
    unsigned column = 0;   ///< In bytes, as compilers count.
    std::string_view text; ///< The whole line.
};

/// Turns places into what a person reads.
class Positions {
public:
    /// Paths are given relative to `root`; an empty one leaves them absolute.
    Positions(const Facts& facts, fs::path root) : facts_(facts), root_(std::move(root)) {}

    Position operator()(Place place);

private:
    struct Lines {
        std::string path;
        std::string library; ///< The text of a file that the facts do not hold.
        std::vector<std::uint32_t> starts;
    };

    const Facts& facts_;
    fs::path root_;
    std::map<FileId, Lines> files_;
};

} // namespace solstrip
