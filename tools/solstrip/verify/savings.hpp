#pragma once

#include "plan/plan.hpp"
#include "verify/binary.hpp"

namespace solstrip {

/// A function or variable that stripping took out of a binary, or made smaller.
struct Saving {
    std::string symbol; ///< Demangled.
    std::string tag;    ///< Empty where no stripped code is its own, as in a library's template.
    Place place;        ///< None where the project does not declare it.
    std::uint64_t before = 0;
    std::uint64_t after = 0;
};

struct Savings {
    std::uint64_t before = 0; ///< As Binary::loadedBytes.
    std::uint64_t after = 0;
    std::uint64_t grown = 0; ///< What other symbols gained, mostly because the compiler inlines differently.
    std::vector<Saving> symbols;
};

/// The same program, built whole and built stripped.
class BinaryPair {
public:
    /// A binary whose symbols have no sizes is an Error.
    BinaryPair(const fs::path& before, const fs::path& after);

    [[nodiscard]] Savings savings(const Project& project, const Facts& facts, const Plan& plan) const;

private:
    Binary before_;
    Binary after_;
};

} // namespace solstrip
