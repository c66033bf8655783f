#pragma once

#include <functional>
#include <string_view>

namespace solstrip {

using Matcher = std::function<bool(std::string_view)>;

/// Matches a whole qualified name. `*` is any text, and every other character is itself.
Matcher nameMatcher(std::string_view pattern);

/// Matches a whole path with forward slashes. `*` stays within a folder and `**` crosses folders.
Matcher pathMatcher(std::string_view pattern);

} // namespace solstrip
