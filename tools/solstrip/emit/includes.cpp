#include "emit/includes.hpp"

#include "io/error.hpp"

#include <algorithm>
#include <map>

namespace solstrip {
namespace {

[[noreturn]] void refuse(const File& file, const Include& include, std::string_view why) {
    const auto line = 1 + std::count(file.text.begin(), file.text.begin() + include.operand.begin, '\n');
    throw Error("{}:{}: cannot lead this #include to the stripped copy: {}", file.path.string(), line, why);
}

bool touches(const Edit& edit, const Span& span) {
    return edit.begin < span.end && span.begin < edit.end;
}

} // namespace

IncludeRouter::IncludeRouter(const MirrorInput& input, std::set<fs::path> searchFolders, Layout& layout)
    : input_(&input), layout_(&layout), searchFolders_(std::move(searchFolders)) {
    const fs::path base = layout.base();
    const auto add = [&](fs::path path) {
        if (!layout.owns(path)) return;
        while (isWithin(path, base) && mirroredFolders_.insert(path).second) path = path.parent_path();
    };
    for (const fs::path& folder : searchFolders_) add(folder);
    for (const File& file : input.files) {
        if (file.owned && !layout.dropped.contains(file.path)) add(file.path.parent_path());
    }
    for (const File& file : input.files) {
        for (const Include& include : file.includes) add(input.files[include.target].path.parent_path());
    }
}

/// Whether the compiler, with the operand as it is, gets to where the target or its copy is. The mirror has no links,
/// so the path is followed as it is written, one existing folder at a time.
bool IncludeRouter::arrives(const File& file, const Include& include) const {
    const File& target = input_->files[include.target];
    if (!layout_->owns(include.searched)) return !target.owned;
    if (include.searched != file.path.parent_path() && !searchFolders_.contains(include.searched)) return false;
    fs::path reached = include.searched;
    for (const fs::path& step : fs::path(include.written)) {
        if (!mirroredFolders_.contains(reached)) return false;
        if (step != ".") reached = step == ".." ? reached.parent_path() : reached / step;
    }
    return target.owned && reached == target.path;
}

/// Empty when the operand can stay. `meanings` are the ways in which sources resolve one directive.
std::string IncludeRouter::operandFor(const File& file, std::span<const Include> meanings) {
    const auto arrives = [&](const Include& include) { return this->arrives(file, include); };
    const auto isKept = [&](const Include& include) { return !input_->changes[include.target].dropped; };
    const bool allArrive = std::ranges::all_of(meanings, arrives);
    if (allArrive && std::ranges::all_of(meanings, isKept)) return {};

    const Include& first = meanings.front();
    if (!std::ranges::all_of(meanings, [&](const Include& other) { return other.target == first.target; })) {
        refuse(file, first, "it names different files in different sources; include each by a path of its own");
    }
    const File& target = input_->files[first.target];
    std::string name = target.path;
    if (allArrive) {
        name = fs::path(first.written).replace_filename(layout_->copyOf(target.path).filename());
    } else if (target.owned) {
        name = layout_->reachFile(target.path, first.spelled);
    }
    const bool angled = allArrive && file.text[first.operand.begin] == '<';
    if (name.find_first_of("\"\n") != std::string::npos) refuse(file, first, "its path holds a quote or a line break");
    return angled ? "<" + name + ">" : '"' + name + '"';
}

std::vector<Edit> IncludeRouter::editsOf(FileId id) {
    const File& file = input_->files[id];
    const std::vector<Edit>& planned = input_->changes[id].edits;
    std::map<Span, std::vector<Include>> directives;
    for (const Include& include : file.includes) {
        const auto replaces = [&](const Edit& edit) { return touches(edit, include.operand); };
        if (std::ranges::none_of(planned, replaces)) directives[include.operand].push_back(include);
    }
    std::vector<Edit> edits = planned;
    for (const auto& [operand, meanings] : directives) {
        std::string text = operandFor(file, meanings);
        if (!text.empty()) edits.push_back({.begin = operand.begin, .end = operand.end, .text = std::move(text)});
    }
    return edits;
}

} // namespace solstrip
