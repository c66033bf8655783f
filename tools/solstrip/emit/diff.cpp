#include "emit/mirror.hpp"
#include "emit/text.hpp"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace solstrip {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t contextLines = 3;

/// Each with its line break.
Lines linesOf(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::span<const std::string_view> slice(const Lines& lines, std::size_t begin, std::size_t end) {
    begin = std::min(begin, lines.size());
    return std::span(lines).subspan(begin, std::min(end, lines.size()) - begin);
}

std::string marked(char mark, std::span<const std::string_view> lines) {
    std::string text;
    for (const std::string_view line : lines) {
        text += fmt::format("{}{}{}", mark, line, line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    }
    return text;
}

/// Edits move no line, so each is compared with the one of the same number.
struct Comparison {
    Lines before;
    Lines after;

    [[nodiscard]] std::size_t size() const { return std::max(before.size(), after.size()); }

    /// The first line from `line` on that differs, or that does not.
    [[nodiscard]] std::size_t next(std::size_t line, bool differing) const {
        while (line < size() &&
               std::ranges::equal(slice(before, line, line + 1), slice(after, line, line + 1)) == differing)
            ++line;
        return line;
    }

    [[nodiscard]] std::string hunk(std::size_t begin, std::size_t end) const {
        const auto range = [&](const Lines& lines) {
            const std::size_t count = slice(lines, begin, end).size();
            return fmt::format("{},{}", count == 0 ? begin : begin + 1, count);
        };
        std::string text = fmt::format("@@ -{} +{} @@\n", range(before), range(after));
        for (std::size_t line = begin; line < end;) {
            const std::size_t change = std::min(next(line, true), end);
            const std::size_t same = std::min(next(change, false), end);
            text += marked(' ', slice(before, line, change)) + marked('-', slice(before, change, same)) +
                    marked('+', slice(after, change, same));
            line = same;
        }
        return text;
    }

    [[nodiscard]] std::string hunks() const {
        std::string text;
        for (std::size_t first = next(0, true); first < size();) {
            std::size_t end = next(first, false);
            while (next(end, true) < std::min(size(), end + 2 * contextLines + 1)) end = next(next(end, true), false);
            text += hunk(first - std::min(first, contextLines), std::min(size(), end + contextLines));
            first = next(end, true);
        }
        return text;
    }
};

std::string fileDiff(const std::string& name, const File& file, const FileChange& change) {
    const std::string_view mark = file.text.starts_with(byteOrderMark) ? byteOrderMark : "";
    const std::string edited = change.dropped ? "" : std::string(mark) + applyEdits(file, change.edits);
    const std::string hunks = Comparison{linesOf(file.text), linesOf(edited)}.hunks();
    if (hunks.empty()) return {};
    // A tab tells `patch` where a name with spaces ends.
    const std::string label = name + (name.find(' ') == std::string::npos ? "" : "\t");
    return fmt::format("--- a/{}\n+++ {}\n{}", label, change.dropped ? "/dev/null" : "b/" + label, hunks);
}

} // namespace

std::string mirrorDiff(const MirrorInput& input) {
    std::map<std::string, std::string> diffs;
    for (const auto& [file, change] : llvm::zip_equal(input.files, input.changes)) {
        if (!change.dropped && change.edits.empty()) continue;
        const std::string name = file.path.lexically_relative(input.project.root);
        diffs[name] = fileDiff(name, file, change);
    }
    std::string text;
    for (const auto& [name, diff] : diffs) text += diff;
    return text;
}

} // namespace solstrip
