#pragma once

#include "case.hpp"

namespace conformance {

/// The parts of solstrip's JSON report that cases speak of.
struct Report {
    std::set<Mark> errors;
    std::set<Mark> warnings;
    Words messages;  ///< Of the errors, each with its place.
    HookTable hooks; ///< An empty hook's name ends in `!`.

    static Report parse(std::string_view json);
};

/// The table as GCC's virtual tables can see it: with no word on which hooks are empty.
HookTable withoutEmptiness(const HookTable& table);

} // namespace conformance
