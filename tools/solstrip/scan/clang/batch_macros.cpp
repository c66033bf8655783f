#include "scan/clang/batch_macros.hpp"

#include "scan/clang/directives.hpp"

#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using clang::IdentifierInfo;
using clang::MacroDefinition;
using clang::MacroInfo;
using clang::SourceLocation;
using clang::Token;

constexpr std::string_view changedMacro = "another source changes the macro ";

class BatchMacros::Watcher : public clang::PPCallbacks {
public:
    explicit Watcher(BatchMacros& macros) : macros_(macros) {}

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
        macros_.mention(name.getIdentifierInfo());
    }

    void Defined(const Token& name, const MacroDefinition& /*macro*/, clang::SourceRange /*range*/) override {
        test(name);
    }
    void Ifdef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { test(name); }
    void Ifndef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { test(name); }
    void Elifdef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { test(name); }
    void Elifndef(SourceLocation /*at*/, const Token& name, const MacroDefinition& /*macro*/) override { test(name); }
    void If(SourceLocation at, clang::SourceRange /*condition*/, ConditionValueKind /*value*/) override { test(at); }

    void Elif(SourceLocation at, clang::SourceRange /*condition*/, ConditionValueKind value,
              SourceLocation /*opening*/) override {
        if (value != CVK_NotEvaluated) test(at);
    }

private:
    void test(const Token& name) { macros_.test(name.getIdentifierInfo()); }

    /// A name that is no macro counts as 0, and no callback tells of it.
    void test(SourceLocation at) {
        for (const std::string& name : namesInCondition(macros_.text_, at)) {
            macros_.test(macros_.preprocessor_.getIdentifierInfo(name));
        }
    }

    BatchMacros& macros_;
};

/// Stands in for Clang's `push_macro` or `pop_macro`, which tell no one what they change.
class BatchMacros::StackPragma : public clang::PragmaHandler {
public:
    StackPragma(BatchMacros& macros, llvm::StringRef name) : PragmaHandler(name), macros_(macros) {}

    void HandlePragma(clang::Preprocessor& preprocessor, clang::PragmaIntroducer /*introducer*/, Token& word) override {
        const IdentifierInfo* name = preprocessor.ParsePragmaPushOrPopMacro(word);
        if (name == nullptr) return;
        auto& pushed = macros_.histories_[name].pushed;
        if (getName() == "push_macro") {
            macros_.mention(name);
            pushed.push_back(preprocessor.getMacroInfo(name));
        } else if (!pushed.empty()) {
            const MacroInfo* definition = pushed.pop_back_val();
            macros_.enforce(name, definition);
            macros_.change(name, definition);
        }
    }

private:
    BatchMacros& macros_;
};

BatchMacros::BatchMacros(clang::Preprocessor& preprocessor, Text& text, Segments& segments)
    : preprocessor_(preprocessor), text_(text), segments_(segments) {
    preprocessor.addPPCallbacks(std::make_unique<Watcher>(*this));
    for (const char* name : {"push_macro", "pop_macro"})
        replacePragma(preprocessor, "", std::make_unique<StackPragma>(*this, name));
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

void BatchMacros::test(const IdentifierInfo* name) {
    mention(name);
    const SegmentId segment = segments_.current();
    if (segment != none && segments_.isOwned(segment)) tests_.emplace_back(segment, name);
}

void BatchMacros::doubt(const IdentifierInfo* name) {
    doubts_[name].push_back(segments_.current());
}

bool BatchMacros::testsDoubt(const IdentifierInfo* name) {
    // A forced include comes first for all.
    if (segments_.orders().empty()) return doubts_.contains(name);
    doubtTests_.insert({name, segments_.current()});
    return inDoubt(name, none, segments_.orders().back());
}

void BatchMacros::change(const IdentifierInfo* name, const MacroInfo* definition) {
    const Change change{segments_.current(), definition};
    if (change.segment == none) return;
    if (definition != nullptr && mentions_.lookup({name, change.segment}) && segments_.guard())
        const_cast<MacroInfo*>(definition)->setUsedForHeaderGuard(true);
    segments_.touch();
    History& history = histories_[name];
    history.written.push_back(change);
    history.inForce.push_back(change);
    written_.emplace_back(change, name);
    history.owned = history.owned || segments_.isOwned(change.segment);
    if (history.owned) changedBySource_.push_back(name);
}

void BatchMacros::enforce(const IdentifierInfo* name, const MacroInfo* definition) {
    const MacroInfo* present = preprocessor_.getMacroInfo(name);
    if (definition == present) return;
    histories_[name].inForce.push_back({segments_.latest(), definition});
    auto* changed = const_cast<IdentifierInfo*>(name);
    if (definition != nullptr) {
        preprocessor_.appendDefMacroDirective(changed, const_cast<MacroInfo*>(definition));
    } else {
        preprocessor_.appendMacroDirective(changed, new (preprocessor_.getPreprocessorAllocator())
                                                        clang::UndefMacroDirective(present->getDefinitionLoc()));
    }
}

void BatchMacros::endSource() {
    const auto guards = [&](const Change& each) {
        return each.definition != nullptr && each.definition->isUsedForHeaderGuard() &&
               !segments_.isLocal(each.segment);
    };
    for (const IdentifierInfo* name : std::exchange(changedBySource_, {})) {
        const Changes& changes = histories_[name].written;
        const auto* guard = llvm::find_if(changes, guards);
        enforce(name, guard != changes.end() ? guard->definition : nullptr);
    }
}

void BatchMacros::replay(SegmentId segment) {
    const auto segmentOf = [](const auto& each) { return each.first.segment; };
    for (const auto& [change, name] : std::ranges::equal_range(written_, segment, {}, segmentOf)) {
        if (!histories_[name].owned) continue;
        enforce(name, change.definition);
        changedBySource_.push_back(name);
    }
}

const MacroInfo* BatchMacros::inBatch(const History& history, SegmentId segment) {
    const auto* after = std::ranges::lower_bound(history.inForce, segment, {}, &Change::segment);
    return after == history.inForce.begin() ? nullptr : std::prev(after)->definition;
}

const MacroInfo* BatchMacros::inOrder(const History& history, SegmentId segment, const Segments::Order& order) {
    const Change* last = nullptr;
    for (const Change& each : history.written) {
        const std::uint32_t time = order.time(each.segment);
        if (time < order.time(segment) && (last == nullptr || time >= order.time(last->segment))) last = &each;
    }
    return last != nullptr ? last->definition : nullptr;
}

/// Libraries are trusted to give a name one meaning, whichever of their headers defines it.
bool BatchMacros::agree(const MacroInfo* first, const MacroInfo* second, bool invoked) const {
    const auto applies = [&](const MacroInfo* macro) { return macro != nullptr && (invoked || macro->isObjectLike()); };
    if (!applies(first) || !applies(second)) return applies(first) == applies(second);
    return first == second || (!text_.owned(first->getDefinitionLoc()) && !text_.owned(second->getDefinitionLoc()));
}

/// At the start of the segment; or for `none`, after all that has been read.
bool BatchMacros::inDoubt(const IdentifierInfo* name, SegmentId segment, const Segments::Order& order) const {
    const auto doubts = doubts_.find(name);
    return doubts != doubts_.end() &&
           llvm::any_of(doubts->second, [&](SegmentId each) { return order.time(each) < order.time(segment); });
}

std::string BatchMacros::earlyObjection(SegmentId segment) const {
    if (segments_.isEcho(segment)) return {};
    for (const auto& test : std::ranges::equal_range(tests_, segment, {}, &decltype(tests_)::value_type::first)) {
        const auto known = histories_.find(test.second);
        if (known != histories_.end() &&
            !agree(inBatch(known->second, segment), inOrder(known->second, segment, segments_.orders().back()), true))
            return std::string(changedMacro).append(test.second->getName());
    }
    return {};
}

std::vector<std::string> BatchMacros::objections() const {
    std::vector<std::string> names(segments_.orders().size());
    const auto object = [&](const IdentifierInfo* name, SegmentId segment, const auto& differs) {
        if (segments_.isEcho(segment)) return;
        for (const auto& [order, least] : llvm::zip_equal(segments_.orders(), names)) {
            if (order.reads(segment) && differs(order) && (least.empty() || name->getName() < least))
                least = name->getName();
        }
    };
    for (const auto& mention : mentions_) {
        const IdentifierInfo* name = mention.first.first;
        const SegmentId segment = mention.first.second;
        const auto known = histories_.find(name);
        if (known == histories_.end() || (!segments_.isOwned(segment) && !known->second.owned)) continue;
        const MacroInfo* seen = inBatch(known->second, segment);
        object(name, segment, [&](const Segments::Order& order) {
            return !agree(seen, inOrder(known->second, segment, order), mention.second);
        });
    }
    for (const auto& test : doubtTests_) {
        const auto doubts = [&](const Segments::Order& order) { return inDoubt(test.first, test.second, order); };
        const bool seen = doubts(segments_.orders()[segments_.reader(test.second)]);
        object(test.first, test.second, [&](const Segments::Order& order) { return doubts(order) != seen; });
    }
    for (std::string& name : names) {
        if (!name.empty()) name.insert(0, changedMacro);
    }
    return names;
}

} // namespace solstrip
