#pragma once

#include "case.hpp"
#include "database.hpp"

namespace conformance {

/// An oracle for hooks that shares nothing with Clang: GCC's own virtual tables. The commands must be GCC's.
///
/// GCC's dump gives no signatures, so overloads of one name count as one hook. It does not name a pure method, so a
/// hook that is pure in the base is missed. It lists template instantiations and library classes too.
HookTable hooksByGcc(const std::vector<Compile>& compiles, const Words& bases);

} // namespace conformance
