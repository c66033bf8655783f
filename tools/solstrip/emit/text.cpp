#include "emit/text.hpp"

#include "io/digest.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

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

std::string ignoring(std::initializer_list<std::string_view> warnings) {
    std::string lines;
    for (const std::string_view warning : warnings) {
        lines += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
    }
    return lines;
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

std::string mirrorText(const File& file, const FileChange& change) {
    return change.prologue + "#line 1 __FILE__\n" + applyEdits(file, change.edits) + "\n" + change.epilogue;
}

// A linker keeps one copy of each profile's inline function, and each copy defines the same strong symbol.
std::string profileGuard(const Profile& profile) {
    std::string name = fs::path(profile.name).stem();
    std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
    std::string meaning = llvm::join(profile.strip, " ");
    for (const auto& [macro, value] : profile.defines) meaning += fmt::format("\n{}={}", macro, value);
    return fmt::format(R"(#if defined(__cplusplus) && defined(__ELF__)
extern "C" __attribute__((__used__, __visibility__("hidden"))) inline void solstrip_profile_{0}_{1}() {{
    __asm__(".globl {2}\n.hidden {2}\n{2}:");
}}
#endif
)",
                       name, digest(meaning), "solstrip_objects_of_different_profiles_do_not_link");
}

std::string quietPragmas(const Profile& profile) {
    // Under the original's name, GCC takes the copy of a source for a header.
    std::string renamed =
        "#if defined(__cplusplus) && !defined(__clang__)\n" + ignoring({"subobject-linkage"}) + "#endif\n";
    if (profile.strip.empty()) return renamed;
    return renamed +
           ignoring({"unused-variable", "unused-const-variable", "unused-parameter", "unused-function", "unused-value",
                     "unused-result", "unused-label", "unused-local-typedefs", "unused-macros", "empty-body",
                     "misleading-indentation"}) +
           "#ifdef __clang__\n" +
           ignoring({"unknown-warning-option", "unused-private-field", "unused-lambda-capture", "unused-template",
                     "unused-member-function", "unused-exception-parameter", "unneeded-internal-declaration",
                     "unneeded-member-function", "unreachable-code-aggressive", "extra-semi", "extra-semi-stmt",
                     "empty-translation-unit"}) +
           "#endif\n" + ignoring({"unused-but-set-variable", "unused-but-set-parameter"});
}

} // namespace solstrip
