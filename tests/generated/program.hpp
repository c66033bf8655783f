#pragma once

#include "grammar.hpp"

#include <cstdint>

namespace generated {

enum class Kind {
    strippable, ///< By the contract.
    hazardous,  ///< The contract lets solstrip refuse it.
    leaking,    ///< Kept code needs stripped code, on a line that is marked.
};

struct Program {
    Kind kind;
    std::string text; ///< A `.case` file.
};

Program generate(const Grammar& grammar, std::uint64_t seed);

} // namespace generated
