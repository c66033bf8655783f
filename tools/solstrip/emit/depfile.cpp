#include "emit/depfile.hpp"

#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace solstrip {
namespace {

std::string escaped(const fs::path& path) {
    std::string text;
    for (const char character : path.native()) {
        if (character == ' ' || character == '#') text += '\\';
        if (character == '$') text += '$';
        text += character;
    }
    return text;
}

/// Not a shell's way: quotes are plain characters, and so is a backslash before most others.
std::vector<std::string> unescapedWords(llvm::StringRef text) {
    std::vector<std::string> words(1);
    while (!text.empty()) {
        if (text.consume_front(" ") || text.consume_front("\\\n")) {
            words.emplace_back();
            continue;
        }
        if (text.starts_with("\\ ") || text.starts_with("\\#") || text.starts_with("$$")) text = text.drop_front();
        words.back() += text.front();
        text = text.drop_front();
    }
    std::erase(words, "");
    return words;
}

} // namespace

Depfile::Depfile(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n') end += text.substr(end).starts_with("\\\n") ? 2 : 1;
    firstRule_ = text.substr(0, end);
    rest_ = text.substr(end);
}

Depfile Depfile::forTarget(const fs::path& target) {
    return Depfile(escaped(target) + ":\n");
}

std::vector<fs::path> Depfile::prerequisites() const {
    const std::vector<std::string> words = unescapedWords(firstRule_);
    const auto lastTarget = std::ranges::find_if(words, [](const std::string& word) { return word.ends_with(':'); });
    return {lastTarget == words.end() ? lastTarget : lastTarget + 1, words.end()};
}

void Depfile::add(const fs::path& prerequisite) {
    firstRule_ += " \\\n " + escaped(prerequisite);
}

} // namespace solstrip
