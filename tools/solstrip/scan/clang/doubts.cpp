#include "scan/clang/doubts.hpp"

#include "scan/clang/batch.hpp"
#include "scan/clang/directives.hpp"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/Preprocessor.h>

#include <algorithm>
#include <array>
#include <set>

namespace solstrip {

using clang::MacroDefinition;
using clang::SourceLocation;
using clang::SourceRange;
using clang::Token;
using llvm::StringRef;

namespace {

using Names = std::set<std::string, std::less<>>;

bool tellsVersion(StringRef name) {
    constexpr std::array prefixes{"__clang_major", "__clang_minor",   "__clang_patch",       "__cpp_",
                                  "__has_builtin", "__has_attribute", "__has_cpp_attribute", "__has_warning"};
    return std::ranges::any_of(prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

bool tellsVendor(StringRef name) {
    constexpr std::array prefixes{"__clang", "__llvm",      "__GNUC",        "__GNUG",
                                  "__GCC_",  "__SANITIZE_", "__has_feature", "__has_extension"};
    return std::ranges::any_of(prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

class DoubtWatcher : public clang::PPCallbacks {
public:
    DoubtWatcher(clang::Preprocessor& preprocessor, Text& text, Facts& facts, bool usersIsClang, Batch* batch)
        : preprocessor_(preprocessor), text_(text), facts_(facts), usersIsClang_(usersIsClang), batch_(batch) {}

    void If(SourceLocation at, SourceRange /*condition*/, ConditionValueKind /*value*/) override { open(at); }
    void Ifdef(SourceLocation at, const Token& /*name*/, const MacroDefinition& /*macro*/) override { open(at); }
    void Ifndef(SourceLocation at, const Token& /*name*/, const MacroDefinition& /*macro*/) override { open(at); }
    void Elif(SourceLocation at, SourceRange /*condition*/, ConditionValueKind value,
              SourceLocation /*opening*/) override {
        if (value != CVK_NotEvaluated) test(at);
    }
    void Elifdef(SourceLocation at, const Token& /*name*/, const MacroDefinition& /*macro*/) override { test(at); }
    void Elifndef(SourceLocation at, const Token& /*name*/, const MacroDefinition& /*macro*/) override { test(at); }
    void Else(SourceLocation /*at*/, SourceLocation /*opening*/) override { latest_ = chains_.back(); }
    void Endif(SourceLocation /*at*/, SourceLocation /*opening*/) override {
        latest_ = chains_.back();
        chains_.pop_back();
    }

    void MacroDefined(const Token& name, const clang::MacroDirective* /*directive*/) override { change(name); }
    void MacroUndefined(const Token& name, const MacroDefinition& /*macro*/,
                        const clang::MacroDirective* /*directive*/) override {
        change(name);
    }

    void SourceRangeSkipped(SourceRange range, SourceLocation /*end*/) override {
        if (latest_.isInvalid()) return;
        const auto [id, begin] = sources().getDecomposedLoc(std::max(range.getBegin(), latest_));
        const unsigned end = sources().getFileOffset(range.getEnd());
        if (const auto file = sources().getFileEntryRefForID(id)) doubt(*file, sources().getBufferData(id), begin, end);
    }

    /// A followed file that Clang comes to read after all is judged as any other.
    void LexedFileChanged(clang::FileID id, LexedFileChangeReason /*reason*/,
                          clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                          SourceLocation /*from*/) override {
        const Place start{text_.file(id), 0};
        if (followed_.erase(start.file) == 0) return;
        std::erase_if(facts_.doubts, [&](const Doubt& doubt) { return doubt.span.start() == start; });
    }

private:
    [[nodiscard]] const clang::SourceManager& sources() const { return text_.sources(); }

    void open(SourceLocation at) {
        chains_.emplace_back();
        test(at);
    }

    /// Each open chain of conditions holds the first of them that is in doubt.
    void test(SourceLocation at) {
        if (chains_.back().isInvalid() && text_.owned(at)) {
            Names names;
            for (const std::string& name : namesInCondition(text_, at)) addName(name, names);
            if (std::ranges::any_of(names, [&](const std::string& name) { return differs(name); })) chains_.back() = at;
        }
        latest_ = chains_.back();
    }

    bool differs(const std::string& name) {
        if (tellsVersion(name) || (!usersIsClang_ && tellsVendor(name))) return true;
        return batch_ != nullptr ? batch_->macros().testsDoubt(preprocessor_.getIdentifierInfo(name))
                                 : doubtfulMacros_.contains(name);
    }

    void change(const Token& name) {
        const auto doubtsIt = [&](SourceLocation chain) {
            return chain.isValid() && sources().isWrittenInSameFile(chain, name.getLocation());
        };
        if (std::ranges::any_of(chains_, doubtsIt)) doubtMacro(name.getIdentifierInfo()->getName());
    }

    void doubtMacro(StringRef name) {
        if (batch_ != nullptr) {
            batch_->macros().doubt(preprocessor_.getIdentifierInfo(name));
        } else {
            doubtfulMacros_.emplace(name);
        }
    }

    void addName(StringRef name, Names& names) {
        if (!names.emplace(name).second) return;
        const clang::MacroInfo* macro = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(name));
        if (macro == nullptr) return;
        for (const Token& token : macro->tokens()) {
            if (token.is(clang::tok::identifier)) addName(token.getIdentifierInfo()->getName(), names);
        }
    }

    void doubt(clang::FileEntryRef file, StringRef buffer, unsigned begin, unsigned end) {
        clang::Lexer lexer({}, text_.language(), buffer.begin(), buffer.begin() + begin, buffer.end());
        const auto position = [&] { return static_cast<unsigned>(lexer.getBufferLocation() - buffer.begin()); };
        Names names;
        StringRef directive;
        Token previous{};
        Token token{};
        for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof) && position() <= end;
             previous = token, lexer.LexFromRawLexer(token)) {
            const StringRef word = token.is(clang::tok::raw_identifier) ? token.getRawIdentifier() : "";
            if (directive == "define" || directive == "undef") doubtMacro(word);
            if (directive == "include") follow(file, buffer, position() - token.getLength());
            directive = previous.is(clang::tok::hash) && previous.isAtStartOfLine() ? word : "";
            if (!word.empty() && directive.empty()) addName(word, names);
        }
        facts_.doubts.push_back({{text_.file(file), begin, end}, {names.begin(), names.end()}});
    }

    /// The mirror needs a file that only the user's compiler reads, and all of that file is in doubt.
    void follow(clang::FileEntryRef includer, StringRef buffer, unsigned operand) {
        const bool angled = buffer[operand] == '<';
        if (!angled && buffer[operand] != '"') return;
        const StringRef name = buffer.substr(operand + 1).split(angled ? '>' : '"').first;
        llvm::SmallString<256> searched;
        const std::pair<clang::OptionalFileEntryRef, clang::DirectoryEntryRef> from{includer, includer.getDir()};
        const auto file = preprocessor_.getHeaderSearchInfo().LookupFile(
            name, {}, angled, nullptr, nullptr, from, &searched, nullptr, nullptr, nullptr, nullptr, nullptr);
        if (!file) return;
        const Span span{text_.file(includer), operand, operand + static_cast<unsigned>(name.size()) + 2};
        const Include include = describeInclude(text_, span, name, *file, searched);
        facts_.files[span.file].includes.push_back(include);
        if (batch_ != nullptr && text_.owned(include.target))
            batch_->isolate("includes a file under another compiler only");
        if (!text_.owned(include.target) || preprocessor_.alreadyIncluded(*file)) return;
        if (!followed_.insert(include.target).second) return;
        if (const auto content = preprocessor_.getSourceManager().getMemoryBufferForFileOrNone(*file)) {
            doubt(*file, content->getBuffer(), 0, static_cast<unsigned>(content->getBufferSize()));
        }
    }

    clang::Preprocessor& preprocessor_;
    Text& text_;
    Facts& facts_;
    bool usersIsClang_;
    Batch* batch_;
    std::vector<SourceLocation> chains_;
    SourceLocation latest_; ///< Of the chain that the last directive belonged to.
    Names doubtfulMacros_;
    std::set<FileId> followed_;
};

} // namespace

void watchDoubts(clang::Preprocessor& preprocessor, Text& text, Facts& facts, bool usersIsClang, Batch* batch) {
    preprocessor.addPPCallbacks(std::make_unique<DoubtWatcher>(preprocessor, text, facts, usersIsClang, batch));
}

} // namespace solstrip
