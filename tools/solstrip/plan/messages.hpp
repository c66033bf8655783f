#pragma once

#include "plan/codebase.hpp"

namespace solstrip {

/// An error about stripped code, with the chain back to its marker and then the remedy.
Diagnostic refusal(const Codebase& code, Code kind, Place place, std::string message, EntityId stripped,
                   std::string remedy);

enum class Need : std::uint8_t { value, condition, effect };

/// Kept code of `user` cannot do without the stripped code that `use` names.
Diagnostic leakAtUse(const Codebase& code, EntityId user, const Node& use, Need need);

/// A dependent variable, field or base cannot go unnoticed.
Diagnostic leakAtDeclaration(const Codebase& code, EntityId dependent, Place place);

} // namespace solstrip
