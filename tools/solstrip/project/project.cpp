#include "project/project.hpp"

#include <algorithm>

namespace solstrip {

namespace {

constexpr std::string_view rootMark = "\1root\1";
constexpr std::string_view buildMark = "\1build\1";

std::string replaceFolder(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); !from.empty() && at != std::string::npos; at = text.find(from, at + 1)) {
        const char next = text[at + from.size()];
        if (next != '/' && next != '"' && next != '\0') continue;
        text.replace(at, from.size(), to);
        at += to.size() - 1;
    }
    return text;
}

} // namespace

bool Source::linksWith(const Source& other) const {
    return std::ranges::find_first_of(programs, other.programs) != programs.end();
}

std::string Project::portable(std::string text) const {
    return replaceFolder(replaceFolder(std::move(text), build.native(), buildMark), root.native(), rootMark);
}

std::string Project::local(std::string text) const {
    return replaceFolder(replaceFolder(std::move(text), buildMark, build.native()), rootMark, root.native());
}

bool Project::owns(const fs::path& file) const {
    return isWithinAny(file, folders);
}

void Project::addFolder(const fs::path& folder) {
    if (owns(folder)) return;
    std::erase_if(folders, [&](const fs::path& known) { return isWithin(known, folder); });
    folders.insert(std::ranges::upper_bound(folders, folder), folder);
}

} // namespace solstrip
