#pragma once

#include "support/command.hpp"

#include <map>
#include <set>
#include <tuple>

namespace conformance {

using support::Words;

/// File, line and diagnostic code.
using Mark = std::tuple<std::string, int, std::string>;

/// For each behaviour, the names of its hooks.
using HookTable = std::map<std::string, std::set<std::string>>;

struct File {
    std::string name;
    std::string text;
};

/// A `.case` file; README.md gives the format.
struct Case {
    std::multimap<std::string, std::string> directives;
    std::vector<File> files; ///< In the order of linking.

    static Case parse(std::string_view text);

    Words all(const std::string& directive) const;
    std::string one(const std::string& directive, const std::string& otherwise = "") const;
    Words words(const std::string& directive) const { return support::splitCommand(one(directive)); }

    /// Each trailing `// SEVERITY: CODE`.
    std::set<Mark> marks(const std::string& severity) const;
    /// The `hooks` directives. An empty hook's name ends in `!`.
    HookTable hooks() const;
};

} // namespace conformance
