#include "scan/clang/directives.hpp"

#include <clang/Lex/Lexer.h>
#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using clang::SourceLocation;
using clang::Token;

void replacePragma(clang::Preprocessor& preprocessor, llvm::StringRef space,
                   std::unique_ptr<clang::PragmaHandler> handler) {
    preprocessor.RemovePragmaHandler(space, handler.get());
    preprocessor.AddPragmaHandler(space, handler.release());
}

std::vector<std::string> namesInCondition(const Text& text, SourceLocation at) {
    const auto [id, offset] = text.sources().getDecomposedLoc(at);
    const llvm::StringRef buffer = text.sources().getBufferData(id);
    clang::Lexer lexer({}, text.language(), buffer.begin(), buffer.begin() + offset, buffer.end());
    std::vector<std::string> names;
    Token token{};
    lexer.LexFromRawLexer(token);
    for (lexer.LexFromRawLexer(token); !token.isAtStartOfLine() && token.isNot(clang::tok::eof);
         lexer.LexFromRawLexer(token)) {
        if (token.is(clang::tok::raw_identifier)) names.emplace_back(token.getRawIdentifier());
    }
    return names;
}

Include describeInclude(Text& text, Span operand, llvm::StringRef name, clang::FileEntryRef file,
                        llvm::StringRef searched) {
    Include include{operand, text.file(file), name.str(), name.str(), {}};
    if (fs::path(include.written).is_relative()) {
        include.spelled = (fs::path(searched.str()) / include.written).string();
        include.searched = text.resolve(searched);
    }
    return include;
}

std::vector<Span> findDirectives(FileId file, const std::string& text) {
    clang::LangOptions language;
    language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = 1;
    language.LineComment = language.RawStringLiterals = 1;
    clang::Lexer lexer({}, language, text.data(), text.data(), text.data() + text.size());
    const auto position = [&] { return static_cast<std::uint32_t>(lexer.getBufferLocation() - text.data()); };
    std::vector<Span> directives;
    bool inDirective = false;
    Token token{};
    for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof); lexer.LexFromRawLexer(token)) {
        if (token.isAtStartOfLine()) {
            inDirective = token.is(clang::tok::hash);
            if (inDirective) directives.push_back({file, position() - token.getLength(), 0});
        }
        if (inDirective) directives.back().end = position();
    }
    return directives;
}

} // namespace solstrip
