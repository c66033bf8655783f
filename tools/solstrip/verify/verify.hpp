#pragma once

#include "verify/binary.hpp"
#include "verify/traces.hpp"

namespace solstrip {

struct Finding {
    std::string kind; ///< "symbol", "type name" or "string".
    std::string text;
    std::string place; ///< Of the stripped code that it belongs to.
};

struct Verdict {
    std::vector<Finding> findings;
    std::vector<std::string> checked;
    std::vector<std::string> unchecked;
};

Verdict verify(const Traces& traces, const Binary& binary);

/// The place of the stripped code that a demangled name belongs to, or null.
const std::string* owner(const Traces& traces, std::string_view demangled);

} // namespace solstrip
