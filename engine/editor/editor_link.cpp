#include <solaris/editor/console.hpp>
#include <solaris/editor_link.hpp>
#include <solaris/map_text.hpp>

namespace solaris {
namespace editor {
namespace {

class Link final : public Editor {
public:
    std::shared_ptr<Content> openMaps(const std::filesystem::path& folder) override {
        // In a build tree it is a link, and messages should name the files that people edit.
        return std::make_shared<MapFolder>(std::filesystem::weakly_canonical(folder));
    }

    std::string run(World& world, std::string_view line) override {
        Desk desk(world);
        return runCommand(desk, line);
    }
};

} // namespace
} // namespace editor

std::unique_ptr<Editor> makeEditor() {
    return std::make_unique<editor::Link>();
}

} // namespace solaris
