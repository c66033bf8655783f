#include "earlier_text.hpp"

#include <algorithm>

namespace solaris::detail {
namespace {

/// `quote` is what closes the string that is open, before the line and after it.
std::string_view commentOf(std::string_view line, std::string_view& quote) {
    while (!line.empty() && (!quote.empty() || line.front() != '#')) {
        std::size_t step = 1;
        if (quote.empty() && (line.front() == '"' || line.front() == '\'')) {
            step = line.starts_with(std::string(3, line.front())) ? 3 : 1;
            quote = line.substr(0, step);
        } else if (quote.starts_with('"') && line.front() == '\\') {
            step = 2;
        } else if (!quote.empty() && line.starts_with(quote)) {
            // A long string may end in quotes of its own.
            if (quote.size() == 3) step = line.find_first_not_of(quote.front());
            quote = {};
        }
        line.remove_prefix(std::min(step, line.size()));
    }
    return line;
}

} // namespace

EarlierText::EarlierText(std::string_view text, const Map& map) {
    std::string_view quote;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::string_view line = text.substr(start, end - start);
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines_.push_back({.text = line, .comment = commentOf(line, quote)});
        start = end + 1;
    }
    for (const StoredBlocks& box : map.blocks) starts_.push_back(startOf(box.origin));
    for (const StoredObject& object : map.objects) starts_.push_back(startOf(object.origin));
    starts_.push_back(lines_.size());
    std::ranges::sort(starts_);
}

std::string EarlierText::passage(Origin origin, bool onlyComments) const {
    const std::size_t start = startOf(origin);
    return join(start, *std::ranges::upper_bound(starts_, start), onlyComments);
}

std::size_t EarlierText::startOf(Origin origin) const {
    const auto isComment = [](const Line& line) {
        return !line.comment.empty() && line.text.find_first_not_of(" \t") == line.text.size() - line.comment.size();
    };
    std::size_t start = origin.line - 1;
    while (start > 0 && isComment(lines_[start - 1])) --start;
    return start;
}

std::string EarlierText::join(std::size_t first, std::size_t end, bool onlyComments) const {
    while (end > first && lines_[end - 1].text.empty()) --end;
    std::string text;
    for (std::size_t index = first; index < end; ++index) {
        const std::string_view part = onlyComments ? lines_[index].comment : lines_[index].text;
        if (!onlyComments || !part.empty()) text.append(part).push_back('\n');
    }
    return text;
}

} // namespace solaris::detail
