#pragma once

#include "plan/plan.hpp"

#include <functional>
#include <map>

namespace solstrip {

/// What a binary could hold only if stripped code were in it, each with the place that it comes from.
struct Traces {
    using Table = std::map<std::string, std::string, std::less<>>;

    Table scopes;     ///< Classes, enumerations and namespaces.
    Table names;      ///< Functions and variables, where nothing kept has the name.
    Table signatures; ///< Demangled functions, for overloads of kept ones.
    Table strings;
    std::size_t shortStrings = 0;
    std::set<fs::path> archives; ///< As Project::archives. What one of them holds too is no trace.

    [[nodiscard]] bool empty() const {
        return scopes.empty() && names.empty() && signatures.empty() && strings.empty();
    }
};

/// Shorter ones turn up in any binary by chance.
inline constexpr std::size_t shortestString = 6;

Traces findTraces(const Project& project, const Facts& facts, const Plan& plan,
                  const std::function<std::string(Place)>& describe);

void saveTraces(const Traces& traces, const fs::path& file);
Traces loadTraces(const fs::path& file);

} // namespace solstrip
