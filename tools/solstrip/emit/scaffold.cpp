#include "emit/scaffold.hpp"

#include "emit/text.hpp"
#include "io/digest.hpp"

#include <clang/Lex/Lexer.h>
#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace solstrip {
namespace {

std::string ignoring(std::initializer_list<std::string_view> warnings) {
    std::string lines;
    for (const std::string_view warning : warnings) {
        lines += fmt::format("#pragma GCC diagnostic ignored \"-W{}\"\n", warning);
    }
    return lines;
}

/// The start of the last line, outside any comment or `#if`, before which there is no code, `#line` or `#pragma`.
std::size_t endOfLeadingDirectives(const std::string& text) {
    clang::LangOptions language;
    language.LineComment = true;
    clang::Lexer lexer({}, language, text.data(), text.data(), text.data() + text.size());
    std::size_t found = 0;
    int depth = 0;
    for (clang::Token token;;) {
        lexer.LexFromRawLexer(token);
        if (!token.isAtStartOfLine() && token.isNot(clang::tok::eof)) continue;
        const auto before = llvm::StringRef(text).take_front(lexer.getCurrentBufferOffset() - token.getLength());
        if (depth == 0 && before.rtrim(" \t").ends_with("\n")) found = before.rtrim(" \t").size();
        if (token.isNot(clang::tok::hash)) return found;
        lexer.LexFromRawLexer(token);
        if (token.isAtStartOfLine() || token.isNot(clang::tok::raw_identifier)) return found;
        const llvm::StringRef name = token.getRawIdentifier();
        if (name == "line" || name == "pragma") return found;
        if (name.starts_with("if")) ++depth;
        if (name == "endif") --depth;
    }
}

/// GCC gives `-Wsubobject-linkage` outside the file that its command names, and so also in a source that `#line` has
/// renamed. Pragmas go by position: this one spares the headers at the top.
std::string excuseMainFile(std::string text) {
    const std::size_t at = endOfLeadingDirectives(text);
    const llvm::StringRef before = llvm::StringRef(text).take_front(at);
    const std::size_t line = 1 + before.count('\n') + before.count('\r') - before.count("\r\n");
    return text.insert(at, fmt::format("#if defined(__cplusplus) && !defined(__clang__)\n{}#endif\n#line {}\n",
                                       ignoring({"subobject-linkage"}), line));
}

} // namespace

std::string mirrorText(const File& file, const FileChange& change, bool isMain) {
    const std::string text = applyEdits(file, change.edits) + "\n";
    return change.prologue + "#line 1 __FILE__\n" + (isMain ? excuseMainFile(text) : text) + change.epilogue;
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
    if (profile.strip.empty()) return {};
    return ignoring({"unused-variable", "unused-const-variable", "unused-parameter", "unused-function", "unused-value",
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
