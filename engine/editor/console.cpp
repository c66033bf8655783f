#include "gizmo_text.hpp"
#include "head_icons.hpp"
#include "introspection.hpp"

#include <solaris/count.hpp>
#include <solaris/editor_link.hpp>
#include <solaris/map_text.hpp>

#include <fmt/core.h>

#include <sstream>
#include <vector>

namespace solaris {
namespace editor {
namespace {

struct Command {
    std::string_view name;
    std::string_view argument; // empty if it takes none
    std::string_view help;
    std::string (*run)(World&, std::string_view argument);
};

std::string runMode(World& world, std::string_view name) {
    if (!name.empty()) {
        const std::optional<Mode> mode = parseMode(name);
        if (!mode) throw Error(fmt::format("there is no mode '{}'; use /mode play, edit or debug", name));
        world.setMode(*mode);
    }
    return fmt::format("mode {}\n", toString(world.mode()));
}

std::string runOpen(World& world, std::string_view name) {
    world.openMap(name);
    return fmt::format("map {}\n", name);
}

std::string runSave(World& world, std::string_view /*argument*/) {
    const std::vector<std::string> maps = world.unsavedMaps();
    world.save();
    return maps.empty() ? "there are no edits to save\n" : fmt::format("saved {}\n", listOf(maps));
}

std::string runTick(World& world, std::string_view count) {
    const std::optional<std::uint64_t> ticks = count.empty() ? 1 : parseCount(count);
    if (!ticks) throw Error(fmt::format("'{}' is not a number of ticks; write one, as in /tick 20", count));
    if (world.mode() == Mode::edit) return "Edit does not tick; use /mode play or /mode debug\n";
    for (std::uint64_t done = 0; done < *ticks; ++done) world.tick();
    return fmt::format("tick {}\n", world.ticks());
}

std::string runHelp(World& world, std::string_view argument);

std::vector<Command> commands() {
    std::vector<Command> all{
        {"/help", "", "list the commands", runHelp},
        {"/mode", "[play|edit|debug]", "show the mode, or build the map afresh in that one", runMode},
        {"/tick", "[N]", "run N ticks, or one", runTick},
        {"/map open", "NAME", "open another map", runOpen},
        {"/map save", "", "write the maps that have edits", runSave},
    };
    SOL_BLOCK(introspection) {
        all.push_back({"/map introspection", "[TEXT]", "list the live objects, or those that match",
                       [](World& world, std::string_view search) { return introspection::describe(world, search); }});
    }
    SOL_BLOCK(gizmos) {
        all.push_back({"/gizmos", "", "list what the behaviours draw",
                       [](World& world, std::string_view) { return gizmos::describe(world); }});
    }
    SOL_BLOCK(icons) {
        all.push_back({"/icons", "", "list the head icons",
                       [](World& world, std::string_view) { return icons::describe(world); }});
    }
    return all;
}

std::string runHelp(World& /*world*/, std::string_view /*argument*/) {
    std::string text;
    for (const Command& command : commands()) {
        text += fmt::format("{:<27}{}\n", fmt::format("{} {}", command.name, command.argument), command.help);
    }
    return text;
}

/// Each word followed by one space, however they were typed.
std::string spaced(std::string_view line) {
    std::istringstream words{std::string(line)};
    std::string text;
    for (std::string word; words >> word;) text += word + ' ';
    return text;
}

class Console final : public Editor {
public:
    std::shared_ptr<Content> openMaps(const std::filesystem::path& folder) override {
        // In a build tree it is a link, and messages should name the files that people edit.
        return std::make_shared<MapFolder>(std::filesystem::weakly_canonical(folder));
    }

    std::string run(World& world, std::string_view line) override {
        const std::string words = spaced(line);
        for (const Command& command : commands()) {
            if (!words.starts_with(spaced(command.name))) continue;
            std::string argument = words.substr(command.name.size() + 1);
            if (!argument.empty()) argument.pop_back();
            if (command.argument.empty() && !argument.empty()) {
                throw Error(fmt::format("{} takes no argument; leave out '{}'", command.name, argument));
            }
            return command.run(world, argument);
        }
        throw Error(fmt::format("there is no command '{}'; /help lists them", line));
    }
};

} // namespace
} // namespace editor

std::unique_ptr<Editor> makeEditor() {
    return std::make_unique<editor::Console>();
}

} // namespace solaris
