#include "scan/clang/preprocessing.hpp"

#include "scan/clang/batch.hpp"
#include "scan/clang/directives.hpp"
#include "scan/hash.hpp"

#include <clang/Lex/LiteralSupport.h>
#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using clang::MacroDefinition;
using clang::SourceLocation;
using clang::Token;

namespace {

class Watcher : public clang::PPCallbacks {
public:
    Watcher(clang::Preprocessor& preprocessor, Text& text, Tokens& tokens, Markers& markers, Facts& facts, Batch* batch)
        : preprocessor_(preprocessor), text_(text), tokens_(tokens), markers_(markers), facts_(facts), batch_(batch) {}

    void token(const Token& token) {
        if (inProject_) {
            tokens_.add(token);
            markers_.notice(token);
            if (batch_ != nullptr) batch_->macros().read(token);
        } else if (token.is(clang::tok::string_literal)) {
            const clang::StringLiteralParser literal(token, text_.sources(), text_.language(),
                                                     preprocessor_.getTargetInfo());
            facts_.libraryStrings.push_back(hashText(literal.GetString()));
        }
    }

    void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason, clang::SrcMgr::CharacteristicKind /*kind*/,
                          clang::FileID previous, SourceLocation /*from*/) override {
        inProject_ = text_.owned(text_.file(id));
        if (reason == LexedFileChangeReason::EnterFile) {
            tokensOnEntry_.push_back(tokens_.size());
        } else if (!tokensOnEntry_.empty()) {
            if (inProject_ && tokens_.depth() > 0 && tokensOnEntry_.back() < tokens_.size()) {
                facts_.splices.push_back(text_.place(text_.sources().getIncludeLoc(previous)));
            }
            tokensOnEntry_.pop_back();
        }
    }

    void InclusionDirective(SourceLocation hash, const Token& /*keyword*/, llvm::StringRef name, bool /*angled*/,
                            clang::CharSourceRange operand, clang::OptionalFileEntryRef file, llvm::StringRef searched,
                            llvm::StringRef /*relative*/, const clang::Module* /*module*/, bool /*imported*/,
                            clang::SrcMgr::CharacteristicKind /*kind*/) override {
        if (!file) return;
        const FileId includer = text_.place(hash).file;
        if (includer == none) facts_.units.front().forced.push_back(text_.file(*file));
        if (!text_.owned(includer)) return;
        const Span span = operand.getBegin().isFileID()
                              ? text_.span(operand)
                              : text_.span(text_.sources().getExpansionRange(operand.getBegin()).getAsRange());
        Include include = describeInclude(text_, span, name, *file, searched);
        facts_.files[includer].includes.push_back(std::move(include));
    }

    void HasInclude(SourceLocation /*location*/, llvm::StringRef /*name*/, bool /*angled*/,
                    clang::OptionalFileEntryRef file, clang::SrcMgr::CharacteristicKind /*kind*/) override {
        if (file) text_.file(*file);
    }

    void MacroDefined(const Token& name, const clang::MacroDirective* /*directive*/) override {
        if (inProject_) facts_.macros.push_back(text_.place(name.getLocation()));
    }

    void MacroExpands(const Token& name, const MacroDefinition& macro, clang::SourceRange /*range*/,
                      const clang::MacroArgs* arguments) override {
        const bool owned = use(macro, name.getLocation());
        const llvm::StringRef word = name.getIdentifierInfo()->getName();
        if (batch_ != nullptr && (word == "__BASE_FILE__" || word == "__INCLUDE_LEVEL__"))
            batch_->isolate("asks how it is compiled");
        if (arguments == nullptr) return;
        if (inProject_ && owned) noteQuoted(*macro.getMacroInfo(), *arguments);
        if (word != "SOL_ONLY" && word != "SOL_ONLY_OR" && word != "SOL_BLOCK") return;
        facts_.marks = true;
        if (!inProject_) noteLibraryMarker(name, *arguments);
    }

    void Defined(const Token& /*name*/, const MacroDefinition& macro, clang::SourceRange /*range*/) override {
        use(macro, {});
    }
    void Ifdef(SourceLocation /*at*/, const Token& /*name*/, const MacroDefinition& macro) override { use(macro, {}); }
    void Ifndef(SourceLocation /*at*/, const Token& /*name*/, const MacroDefinition& macro) override { use(macro, {}); }

private:
    /// Returns whether the macro is the project's.
    bool use(const MacroDefinition& macro, SourceLocation location) {
        if (macro.getMacroInfo() == nullptr) return false;
        const Place definition = text_.place(macro.getMacroInfo()->getDefinitionLoc());
        if (!text_.owned(definition.file)) return false;
        facts_.macroUses.push_back({definition, text_.place(location)});
        return true;
    }

    void noteQuoted(const clang::MacroInfo& macro, const clang::MacroArgs& arguments) {
        const auto body = macro.tokens();
        for (std::size_t index = 1; index < body.size(); ++index) {
            if (body[index - 1].isNot(clang::tok::hash)) continue;
            const int parameter = macro.getParameterNum(body[index].getIdentifierInfo());
            if (parameter < 0) continue;
            const Token* first = arguments.getUnexpArgument(static_cast<unsigned>(parameter));
            const unsigned length = clang::MacroArgs::getArgLength(first);
            if (length == 0) continue;
            if (const Span span =
                    text_.span(clang::SourceRange(first->getLocation(), first[length - 1].getLocation()))) {
                facts_.quoted.push_back(span);
            }
        }
    }

    void noteLibraryMarker(const Token& name, const clang::MacroArgs& arguments) {
        if (const clang::IdentifierInfo* tag = arguments.getUnexpArgument(0)->getIdentifierInfo()) {
            facts_.markers.push_back({Marker::Role::only, tag->getName().str(), {}, text_.place(name.getLocation())});
        }
    }

    clang::Preprocessor& preprocessor_;
    Text& text_;
    Tokens& tokens_;
    Markers& markers_;
    Facts& facts_;
    Batch* batch_;
    bool inProject_ = false;
    std::vector<Tokens::Index> tokensOnEntry_;
};

} // namespace

void watchPreprocessor(clang::Preprocessor& preprocessor, Text& text, Tokens& tokens, Markers& markers, Facts& facts,
                       Batch* batch) {
    auto watcher = std::make_unique<Watcher>(preprocessor, text, tokens, markers, facts, batch);
    preprocessor.setTokenWatcher([&watcher = *watcher](const Token& token) { watcher.token(token); });
    preprocessor.addPPCallbacks(std::move(watcher));
}

} // namespace solstrip
