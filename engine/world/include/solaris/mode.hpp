#pragma once

#include <solstrip/annotations.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace solaris {

enum class Mode : std::uint8_t { play, edit, debug };

/// False where the editor is stripped, which leaves no mode but Play.
SOL_EDITOR_ONLY_OR(false) inline bool hasEditor() {
    return true;
}

std::string_view toString(Mode mode);
std::optional<Mode> parseMode(std::string_view name);

/// Told the mode each time the map is built: first `onModeChange`, then the hook named after the mode.
class SOL_HOOKS ModeListener {
public:
    virtual ~ModeListener() = default;

    virtual void onModeChange(Mode /*mode*/) {}
    virtual void onPlay() {}
    SOL_EDITOR_ONLY virtual void onEdit() {}
    SOL_EDITOR_ONLY virtual void onDebug() {}
};

} // namespace solaris
