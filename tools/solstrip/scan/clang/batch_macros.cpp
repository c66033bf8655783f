#include "scan/clang/batch_macros.hpp"

#include "scan/clang/preprocessing.hpp"

#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using clang::IdentifierInfo;
using clang::MacroDefinition;
using clang::SourceLocation;
using clang::Token;

class BatchMacros::Watcher : public clang::PPCallbacks {
public:
    Watcher(BatchMacros& macros, Text& text) : macros_(macros), text_(text) {}

    void MacroDefined(const Token& name, const clang::MacroDirective* directive) override {
        macros_.change(name.getIdentifierInfo(), directive->getMacroInfo());
    }

    void MacroUndefined(const Token& name, const MacroDefinition& /*macro*/,
                        const clang::MacroDirective* /*directive*/) override {
        macros_.change(name.getIdentifierInfo(), nullptr);
    }

    void MacroExpands(const Token& name, const MacroDefinition& /*macro*/, clang::SourceRange /*range*/,
                      const clang::MacroArgs* /*arguments*/) override {
        if (name.getIdentifierInfo()->isStr("__COUNTER__")) macros_.segments_.count();
        mention(name);
    }

    void Defined(const Token& name, const MacroDefinition& /*macro*/, clang::SourceRange /*range*/) override {
        mention(name);
    }
    void Ifdef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { mention(name); }
    void Ifndef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { mention(name); }
    void Elifdef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { mention(name); }
    void Elifndef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override {
        mention(name);
    }
    void If(SourceLocation at, clang::SourceRange /*condition*/, ConditionValueKind /*value*/) override { test(at); }

    void Elif(SourceLocation at, clang::SourceRange /*condition*/, ConditionValueKind value,
              SourceLocation /*opening*/) override {
        if (value != CVK_NotEvaluated) test(at);
    }

private:
    void mention(const Token& name) { macros_.mention(name.getIdentifierInfo()); }

    /// A name that is no macro counts as 0, and no callback tells of it.
    void test(SourceLocation at) {
        for (const std::string& name : namesInCondition(text_, at)) {
            macros_.mention(macros_.preprocessor_.getIdentifierInfo(name));
        }
    }

    BatchMacros& macros_;
    Text& text_;
};

BatchMacros::BatchMacros(clang::Preprocessor& preprocessor, Text& text, Segments& segments)
    : preprocessor_(preprocessor), segments_(segments) {
    preprocessor.addPPCallbacks(std::make_unique<Watcher>(*this, text));
}

void BatchMacros::read(const Token& token) {
    segments_.touch();
    if (token.is(clang::tok::l_paren) && latest_ != nullptr) mention(latest_);
    latest_ = token.isAnnotation() ? nullptr : token.getIdentifierInfo();
    if (latest_ != nullptr) mentions_.try_emplace({latest_, segments_.current()}, false);
}

void BatchMacros::mention(const IdentifierInfo* name) {
    if (segments_.current() != none) mentions_[{name, segments_.current()}] = true;
}

void BatchMacros::doubt(const IdentifierInfo* name) {
    doubts_[name].push_back(segments_.current());
}

void BatchMacros::change(const IdentifierInfo* name, const clang::MacroInfo* definition) {
    if (segments_.current() == none) return;
    if (definition != nullptr && mentions_.lookup({name, segments_.current()})) segments_.guard();
    segments_.touch();
    changes_[name].push_back({segments_.current(), definition});
    if (segments_.isOwned(segments_.current())) changedBySource_.push_back(name);
}

void BatchMacros::endSource() {
    for (const IdentifierInfo* name : std::exchange(changedBySource_, {})) {
        const auto shared = [&](const Change& each) { return !segments_.isLocal(each.segment); };
        const Changes& changes = changes_[name];
        const auto last = llvm::find_if(llvm::reverse(changes), shared);
        auto* before = last == changes.rend() ? nullptr : const_cast<clang::MacroInfo*>(last->definition);
        if (before == preprocessor_.getMacroInfo(name)) continue;
        auto* changed = const_cast<IdentifierInfo*>(name);
        if (before != nullptr) {
            preprocessor_.appendDefMacroDirective(changed, before);
        } else {
            const SourceLocation at = preprocessor_.getMacroInfo(name)->getDefinitionLoc();
            preprocessor_.appendMacroDirective(changed, new (preprocessor_.getPreprocessorAllocator())
                                                            clang::UndefMacroDirective(at));
        }
    }
}

const BatchMacros::Change* BatchMacros::inBatch(const Changes& changes, SegmentId segment) const {
    const auto last = llvm::find_if(llvm::reverse(changes), [&](const Change& each) {
        return each.segment < segment &&
               (!segments_.isLocal(each.segment) || segments_.reader(each.segment) == segments_.reader(segment));
    });
    return last == changes.rend() ? nullptr : &*last;
}

const BatchMacros::Change* BatchMacros::inOrder(const Changes& changes, SegmentId segment,
                                                const Segments::Order& order) {
    const Change* last = nullptr;
    for (const Change& each : changes) {
        const std::uint32_t time = order.time(each.segment);
        if (time < order.time(segment) && (last == nullptr || time >= order.time(last->segment))) last = &each;
    }
    return last;
}

/// Libraries are trusted to give a name one meaning, whichever of their headers defines it.
bool BatchMacros::agree(const Change* first, const Change* second, bool invoked) const {
    const auto inForce = [&](const Change* change) {
        const clang::MacroInfo* macro = change != nullptr ? change->definition : nullptr;
        return macro != nullptr && (invoked || macro->isObjectLike()) ? macro : nullptr;
    };
    const clang::MacroInfo* a = inForce(first);
    const clang::MacroInfo* b = inForce(second);
    return a == b ||
           (a != nullptr && b != nullptr && !segments_.isOwned(first->segment) && !segments_.isOwned(second->segment));
}

bool BatchMacros::doubtAgrees(const IdentifierInfo* name, SegmentId segment, const Segments::Order& order) const {
    const auto doubts = doubts_.find(name);
    return doubts == doubts_.end() ||
           (doubts->second.front() <= segment) ==
               llvm::any_of(doubts->second, [&](SegmentId each) { return order.time(each) <= order.time(segment); });
}

std::vector<std::string> BatchMacros::objections() const {
    const Changes unchanged;
    std::vector<std::string> names(segments_.orders().size());
    const auto isOwned = [&](const Change& each) { return segments_.isOwned(each.segment); };
    for (const auto& [mention, invoked] : mentions_) {
        const auto [name, segment] = mention;
        const auto known = changes_.find(name);
        const Changes& changes = known != changes_.end() ? known->second : unchanged;
        if (segments_.isEcho(segment) || (changes.empty() && !doubts_.contains(name))) continue;
        if (!segments_.isOwned(segment) && llvm::none_of(changes, isOwned)) continue;
        const Change* seen = inBatch(changes, segment);
        for (const auto& [order, least] : llvm::zip_equal(segments_.orders(), names)) {
            if (!order.reads(segment)) continue;
            const Change* alone = inOrder(changes, segment, order);
            const bool differs = !agree(seen, alone, invoked) || !doubtAgrees(name, segment, order);
            if (differs && (least.empty() || name->getName() < least)) least = name->getName();
        }
    }
    for (std::string& name : names) {
        if (!name.empty()) name.insert(0, "another source changes the macro ");
    }
    return names;
}

} // namespace solstrip
