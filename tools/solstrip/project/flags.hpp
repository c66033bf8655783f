#pragma once

#include "config/rules.hpp"
#include "project/project.hpp"

namespace solstrip {

/// The flags that give the profile's `[defines]`.
std::vector<std::string> definitionFlags(const Profile& profile);

/// The source's command as Clang's driver accepts it for parsing: the user's compiler first, the profile's
/// definitions added, and no output, dependency file, warning, precompiled header or flag that only GCC knows.
std::vector<std::string> parseCommand(const Source& source, const Profile& profile);

} // namespace solstrip
