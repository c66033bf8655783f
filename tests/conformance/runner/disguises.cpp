#include "disguises.hpp"

#include "failure.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

namespace conformance {
namespace {

void saveWithCrLf(Project& project) {
    for (File& file : project.files) file.text = llvm::join(llvm::split(file.text, '\n'), "\r\n");
}

void saveWithByteOrderMark(Project& project) {
    for (File& file : project.files) file.text.insert(0, "\xEF\xBB\xBF");
}

void saveWithoutFinalNewline(Project& project) {
    for (File& file : project.files) file.text = llvm::StringRef(file.text).rtrim('\n').str();
}

void saveAsLatin1(Project& project) {
    for (File& file : project.files) {
        if (file.name.ends_with(".toml")) continue; // TOML is UTF-8 by definition
        std::wstring letters;
        const bool fits = llvm::ConvertUTF8toWide(file.text, letters) &&
                          llvm::all_of(letters, [](wchar_t letter) { return letter <= 0xFF; });
        require(fits, "{} cannot be written in Latin-1", file.name);
        file.text.assign(letters.begin(), letters.end());
    }
}

void useSpaces(Project& project) {
    project.root = project.scratch / "My Games (é)" / "level one";
    project.flags.emplace_back(R"(-DGAME_TITLE="two words")");
}

void useGccFlags(Project& project) {
    project.flags.insert(project.flags.end(), {"-fconcepts-diagnostics-depth=2", "-fno-gnu-unique", "-Wlogical-op",
                                               "-fipa-pta", "-Werror", "-MD", "-MT", "object.o", "-MF", "object.d"});
}

void useLauncher(Project& project) {
    project.compiler.insert(project.compiler.begin(), "ccache");
}

} // namespace

void disguise(Project& project, const std::string& name) {
    static const std::set<std::string> shapes{"arguments", "pch", "relative", "response-file", "symlink", "unity"};
    static const std::map<std::string, void (*)(Project&)> changes{
        {"bom", saveWithByteOrderMark}, {"crlf", saveWithCrLf},    {"gcc-flags", useGccFlags},
        {"latin-1", saveAsLatin1},      {"launcher", useLauncher}, {"no-final-newline", saveWithoutFinalNewline},
        {"spaces", useSpaces},
    };
    require(shapes.contains(name) || changes.contains(name), "unknown disguise '{}'", name);
    if (shapes.contains(name))
        project.shapes.insert(name);
    else
        changes.at(name)(project);
}

} // namespace conformance
