#pragma once

#include "plan/codebase.hpp"

namespace solstrip {

/// Applies the markers and solstrip.toml to what they name directly, and reports those that name nothing.
void applyMarks(Codebase& code);

/// Resolves patterns over qualified names, and reports those that match nothing.
class Names {
public:
    explicit Names(Codebase& code) : code_(code) {}

    /// `key` is that of solstrip.toml, for the message.
    std::vector<EntityId> match(const Pattern& pattern, std::string_view key, std::optional<Kind> kind = {});

private:
    Codebase& code_;
    std::vector<EntityId> ids_;
    std::vector<std::string> names_;
};

void reportUnmatched(Codebase& code, const Pattern& pattern, std::string_view key,
                     const std::vector<std::string>& candidates);

} // namespace solstrip
