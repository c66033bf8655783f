#include "emit/text.hpp"

#include <algorithm>
#include <map>

namespace solstrip {
namespace {

bool startsLineBreak(std::string_view text, std::size_t at) {
    return text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'));
}

/// Whether the break at `at` lies within a directive that starts before the edit, and so must not end the line.
bool continuesDirective(const File& file, const Edit& edit, std::size_t at) {
    const auto after = std::ranges::lower_bound(file.directives, edit.begin, {}, &Span::begin);
    if (after == file.directives.begin()) return false;
    const std::size_t lineEnd = file.text.compare(at, 2, "\r\n") == 0 ? at + 2 : at + 1;
    return lineEnd < std::prev(after)->end;
}

bool codeFollows(std::string_view text, std::size_t at) {
    const std::size_t next = text.find_first_not_of(" \t", at);
    return next != std::string_view::npos && text[next] != '\r' && text[next] != '\n';
}

std::string replacement(const File& file, const Edit& edit) {
    std::string text = edit.text;
    std::size_t nextColumn = edit.begin + edit.text.size();
    for (std::size_t at = edit.begin; at < edit.end; ++at) {
        if (file.text[at] != '\r' && file.text[at] != '\n') continue;
        if (startsLineBreak(file.text, at) && continuesDirective(file, edit, at)) text += " \\";
        text += file.text[at];
        nextColumn = at + 1;
    }
    if (nextColumn < edit.end && codeFollows(file.text, edit.end)) text.append(edit.end - nextColumn, ' ');
    return text;
}

} // namespace

std::string applyEdits(const File& file, std::vector<Edit> edits) {
    // Insertions at one place keep their order.
    std::multimap<std::pair<std::uint32_t, std::uint32_t>, Edit> ordered;
    for (Edit& edit : edits) {
        const std::pair range(edit.begin, edit.end);
        ordered.emplace(range, std::move(edit));
    }
    std::string text;
    std::uint32_t copied = file.text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    for (auto& [range, edit] : ordered) {
        edit.begin = std::max(edit.begin, copied);
        edit.end = std::max(edit.end, copied);
        text.append(file.text, copied, edit.begin - copied);
        text += replacement(file, edit);
        copied = edit.end;
    }
    return text.append(file.text, copied);
}

} // namespace solstrip
