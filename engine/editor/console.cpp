#include <solaris/count.hpp>
#include <solaris/editor/console.hpp>
#include <solaris/editor/gizmos.hpp>
#include <solaris/editor/head_icons.hpp>
#include <solaris/editor/introspection.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <vector>

namespace solaris::editor {
namespace {

struct Command {
    std::string_view name;
    std::string_view argument; // empty if it takes none
    std::string_view help;
    std::string (*run)(Desk&, std::string_view argument);
};

std::string runMode(Desk& desk, std::string_view name) {
    if (!name.empty()) {
        const std::optional<Mode> mode = parseMode(name);
        if (!mode) throw Error(fmt::format("there is no mode '{}'; use /mode play, edit or debug", name));
        desk.setMode(*mode);
    }
    return fmt::format("mode {}\n", toString(desk.world().mode()));
}

std::string runOpen(Desk& desk, std::string_view name) {
    desk.open(std::string(name));
    return fmt::format("map {}\n", name);
}

std::string runSave(Desk& desk, std::string_view /*argument*/) {
    const std::vector<std::string> maps = desk.world().unsavedMaps();
    desk.world().save();
    return maps.empty() ? "there are no edits to save\n" : fmt::format("saved {}\n", listOf(maps));
}

std::string runTick(Desk& desk, std::string_view count) {
    const std::optional<std::uint64_t> ticks = count.empty() ? 1 : parseCount(count);
    if (!ticks) throw Error(fmt::format("'{}' is not a number of ticks; write one, as in /tick 20", count));
    if (desk.world().mode() == Mode::edit) return "Edit does not tick; use /mode play or /mode debug\n";
    for (std::uint64_t done = 0; done < *ticks; ++done) desk.world().tick();
    return fmt::format("tick {}\n", desk.world().ticks());
}

std::string runHelp(Desk& desk, std::string_view argument);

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
                       [](Desk& desk, std::string_view search) { return desk.introspect(search); }});
    }
    SOL_BLOCK(gizmos) {
        all.push_back({"/gizmos", "", "list what the behaviours draw",
                       [](Desk& desk, std::string_view) { return gizmos::describe(desk.world()); }});
    }
    SOL_BLOCK(icons) {
        all.push_back({"/icons", "", "list the head icons",
                       [](Desk& desk, std::string_view) { return icons::describe(desk.world()); }});
    }
    return all;
}

std::string runHelp(Desk& /*desk*/, std::string_view /*argument*/) {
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

} // namespace

std::string Desk::introspect(std::string_view search) {
    return introspection::describe(world(), search);
}

std::string runCommand(Desk& desk, std::string_view line) {
    const std::string words = spaced(line);
    for (const Command& command : commands()) {
        if (!words.starts_with(spaced(command.name))) continue;
        std::string argument = words.substr(command.name.size() + 1);
        if (!argument.empty()) argument.pop_back();
        if (command.argument.empty() && !argument.empty()) {
            throw Error(fmt::format("{} takes no argument; leave out '{}'", command.name, argument));
        }
        return command.run(desk, argument);
    }
    throw Error(fmt::format("there is no command '{}'; /help lists them", line));
}

std::vector<std::string> completionsOf(std::string_view line, const std::vector<std::string>& maps) {
    std::vector<std::string> lines;
    for (const Command& command : commands()) {
        const std::string name = command.argument.empty() ? std::string(command.name) : spaced(command.name);
        std::vector<std::string> arguments{""};
        if (line.starts_with(name) && command.run == runMode) arguments = {"debug", "edit", "play"};
        if (line.starts_with(name) && command.run == runOpen) arguments = maps;
        for (const std::string& argument : arguments) {
            if ((name + argument).starts_with(line)) lines.push_back(name + argument);
        }
    }
    return lines;
}

std::string complete(std::string_view line, const std::vector<std::string>& maps) {
    const std::vector<std::string> lines = completionsOf(line, maps);
    if (lines.empty()) return std::string(line);
    const auto [first, last] = std::ranges::minmax(lines);
    auto end = std::ranges::mismatch(first, last).in1;
    // Not inside a letter of several bytes.
    while (end != first.end() && (static_cast<unsigned char>(*end) & 0xc0U) == 0x80U) --end;
    return {first.begin(), end};
}

} // namespace solaris::editor
