#pragma once

#include <solaris/world.hpp>
#include <solstrip/annotations.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace solaris {

/// All that the engine knows of the editor.
class SOL_EDITOR_ONLY Editor {
public:
    virtual ~Editor() = default;

    /// The maps as they are written, which only the editor can read.
    virtual std::shared_ptr<Content> openMaps(const std::filesystem::path& folder) = 0;

    /// Carries out one console command, and returns the lines to show.
    virtual std::string run(World& world, std::string_view command) = 0;
};

/// Defined by the target Solaris::editor.
SOL_EDITOR_ONLY std::unique_ptr<Editor> makeEditor();

} // namespace solaris
