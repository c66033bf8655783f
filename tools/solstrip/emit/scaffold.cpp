#include "emit/scaffold.hpp"

#include "emit/text.hpp"
#include "io/digest.hpp"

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

} // namespace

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
    // Under the original's name, GCC takes the copy of a source for a header. The pragma covers headers too, since
    // GCC also blames their templates for what the source instantiates.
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
