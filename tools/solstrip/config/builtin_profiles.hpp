#pragma once

#include <map>
#include <string>

namespace solstrip {

/// The text of each of profiles/*.toml, by name. Defined in a source that the build generates.
const std::map<std::string, std::string>& builtinProfiles();

} // namespace solstrip
