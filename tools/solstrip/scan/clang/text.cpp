#include "scan/clang/text.hpp"

#include <clang/Lex/Lexer.h>

#include <algorithm>

namespace solstrip {

using clang::SourceLocation;

Text::Text(const clang::SourceManager& sources, const clang::LangOptions& language, const Project& project,
           fs::path directory, std::vector<File>& files)
    : sources_(sources), language_(language), project_(project), directory_(std::move(directory)), files_(files) {}

fs::path Text::resolve(llvm::StringRef path) const {
    std::error_code missing;
    return fs::weakly_canonical(directory_ / path.str(), missing);
}

FileId Text::file(clang::FileEntryRef entry) {
    const auto [known, added] = byEntry_.try_emplace(&entry.getFileEntry(), static_cast<FileId>(files_.size()));
    if (added) {
        File& file = files_.emplace_back();
        file.path = resolve(entry.getName());
        file.owned = project_.owns(file.path);
    }
    return known->second;
}

FileId Text::file(clang::FileID id) {
    if (id.isInvalid()) return none;
    const auto [known, added] = byId_.try_emplace(id, none);
    if (added) {
        if (const auto entry = sources_.getFileEntryRefForID(id)) known->second = file(*entry);
    }
    return known->second;
}

bool Text::owned(SourceLocation location) {
    return owned(file(sources_.getFileID(sources_.getExpansionLoc(location))));
}

Place Text::place(SourceLocation location) {
    const auto [id, offset] = sources_.getDecomposedLoc(sources_.getFileLoc(location));
    const FileId found = file(id);
    return found == none ? Place{} : Place{found, offset};
}

std::vector<Place> Text::trail(SourceLocation location) {
    std::vector<Place> trail;
    extendTrail(location, trail);
    std::ranges::sort(trail);
    trail.erase(std::ranges::unique(trail).begin(), trail.end());
    return trail;
}

void Text::extendTrail(SourceLocation location, std::vector<Place>& trail) {
    while (location.isMacroID()) {
        const SourceLocation spelling = sources_.getImmediateSpellingLoc(location);
        const SourceLocation expansion = sources_.getImmediateExpansionRange(location).getBegin();
        const bool argument = sources_.isMacroArgExpansion(location);
        // An argument passes the parameter's name in the definition, and then goes on from where it was written.
        const Place inDefinition = place(argument ? sources_.getSpellingLoc(expansion) : spelling);
        if (owned(inDefinition.file)) trail.push_back(inDefinition);
        location = argument ? spelling : expansion;
    }
}

Span Text::span(clang::CharSourceRange characters) {
    if (characters.isInvalid()) return {};
    const auto [id, begin] = sources_.getDecomposedLoc(characters.getBegin());
    const auto [endId, end] = sources_.getDecomposedLoc(characters.getEnd());
    const FileId found = file(id);
    return id == endId && begin <= end && owned(found) ? Span{found, begin, end} : Span{};
}

Span Text::span(clang::SourceRange tokens) {
    if (tokens.isInvalid()) return {};
    const auto inFile =
        clang::Lexer::makeFileCharRange(clang::CharSourceRange::getTokenRange(tokens), sources_, language_);
    return inFile.isValid() ? span(inFile) : spanInDefinition(tokens.getBegin(), tokens.getEnd());
}

Span Text::spanInDefinition(SourceLocation begin, SourceLocation end) {
    if (begin.isFileID() || end.isFileID()) return {};
    if (SourceLocation first, last;
        sources_.isMacroArgExpansion(begin, &first) && sources_.isMacroArgExpansion(end, &last) && first == last) {
        return span({sources_.getImmediateSpellingLoc(begin), sources_.getImmediateSpellingLoc(end)});
    }
    const auto after = [&](SourceLocation token) {
        const unsigned length = clang::Lexer::MeasureTokenLength(sources_.getSpellingLoc(token), sources_, language_);
        return token.getLocWithOffset(static_cast<int>(length));
    };
    // The outermost definition that holds both ends is the one that the fewest other expansions share.
    Span found;
    for (SourceLocation from = begin; from.isMacroID();) {
        for (SourceLocation to = end; to.isMacroID();) {
            if (!sources_.isMacroArgExpansion(from) && sources_.getFileID(from) == sources_.getFileID(to)) {
                found = span(clang::CharSourceRange::getCharRange(sources_.getSpellingLoc(from),
                                                                  after(sources_.getSpellingLoc(to))));
            }
            if (!sources_.isAtEndOfImmediateMacroExpansion(after(to), &to)) break;
        }
        if (!sources_.isAtStartOfImmediateMacroExpansion(from, &from)) break;
    }
    return found;
}

} // namespace solstrip
