#include "grammar.hpp"

#include "support/scratch.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace generated {
namespace {

namespace fs = std::filesystem;

/// An alternative starts at each line that is not indented and closes no brace.
std::vector<std::string> splitAlternatives(llvm::StringRef body) {
    std::vector<std::string> alternatives;
    for (const llvm::StringRef line : llvm::split(body, '\n')) {
        if (line.empty()) continue;
        if (!alternatives.empty() && (line.starts_with(" ") || line.starts_with("}")))
            alternatives.back() += '\n' + line.str();
        else
            alternatives.push_back(line.str());
    }
    return alternatives;
}

std::string directivesOf(llvm::StringRef section) {
    auto [title, body] = section.split('\n');
    if (title.consume_front("> ")) return fmt::format("$>{}({})", title.str(), body.rtrim().str());
    std::string directives;
    for (const std::string& alternative : splitAlternatives(body))
        directives += fmt::format("$+{}({})", title.str(), alternative);
    return directives;
}

std::string loadRules(const fs::path& file) {
    const std::string written = support::readFile(file);
    std::string text;
    for (const llvm::StringRef line : llvm::split(written, '\n'))
        if (!line.starts_with("-- ")) text += '\n' + line.str();

    std::string directives;
    for (const llvm::StringRef section : llvm::drop_begin(llvm::split(text, "\n== ")))
        directives += directivesOf(section);
    return directives;
}

std::vector<std::string> loadFolder(const fs::path& folder) {
    const std::set<fs::path> files{fs::directory_iterator(folder), fs::directory_iterator()};
    std::vector<std::string> texts;
    texts.reserve(files.size());
    for (const fs::path& file : files) texts.push_back(loadRules(file));
    return texts;
}

} // namespace

Grammar::Grammar(const fs::path& folder)
    : core(loadFolder(folder / "core")), features(loadFolder(folder / "features")),
      hazards(loadFolder(folder / "hazards")), scene(loadRules(folder / "scene.rules")),
      finish(loadRules(folder / "finish.rules")) {}

} // namespace generated
