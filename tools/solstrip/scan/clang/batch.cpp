#include "scan/clang/batch.hpp"

#include "project/arguments.hpp"
#include "scan/clang/traits.hpp"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

namespace solstrip {

using namespace clang;

namespace {

/// With the facts and the rest of Clang, a job then stays near twice this.
constexpr std::size_t treeBytesLimit = std::size_t{200} << 20U;

} // namespace

/// Enters a source by the very name that its command gives it, which no `#include` could.
class Batch::Entry : public PragmaHandler {
public:
    explicit Entry(Batch& batch) : PragmaHandler("solstrip_source"), batch_(batch) {}

    void HandlePragma(Preprocessor& preprocessor, PragmaIntroducer /*introducer*/, Token& name) override {
        preprocessor.DiscardUntilEndOfDirective();
        if (preprocessor.getSourceManager().isWrittenInMainFile(name.getLocation()))
            batch_.beginSource(name.getLocation());
    }

private:
    Batch& batch_;
};

Batch::Batch(CompilerInstance& compiler, Text& text, std::span<const Source* const> sources)
    : compiler_(compiler), text_(text), sources_(sources),
      segments_(compiler.getPreprocessor(), text, [this](SegmentId segment) { replay(segment); }),
      macros_(compiler.getPreprocessor(), text, segments_), directives_(segments_) {
    compiler.getPreprocessor().AddPragmaHandler(new Entry(*this));
}

// The assertion tells when a source has ended. The semicolon keeps the parser's look ahead out of the next.
std::string Batch::driver(std::size_t sources) {
    std::string text = ";\n";
    for (; sources > 0; --sources) text += "#pragma solstrip_source\n_Static_assert(1, \"\");\n;\n";
    return text;
}

void Batch::beginSource(SourceLocation at) {
    if (!stop_.empty() || segments_.orders().size() > ended_ || compiler_.getDiagnostics().hasErrorOccurred()) return;
    const std::string name = lastValue(parseArguments(sources_[ended_]->arguments), Role::input);
    const auto file = compiler_.getFileManager().getOptionalFileRef(name, true);
    if (!file) return;
    segments_.beginSource();
    compiler_.getPreprocessor().markIncluded(*file);
    compiler_.getPreprocessor().EnterSourceFile(compiler_.getSourceManager().createFileID(*file, at, SrcMgr::C_User),
                                                nullptr, at);
}

void Batch::notice(const Decl& declaration) {
    if (isa<StaticAssertDecl>(declaration) && text_.sources().isWrittenInMainFile(declaration.getLocation())) {
        if (segments_.orders().size() > ended_) endSource();
        lastEnd_ = &declaration;
    } else if (isTemplateInstantiation(specializationKind(declaration))) {
        instantiations_.try_emplace(&declaration, ended_);
    }
}

void Batch::replay(SegmentId segment) {
    if (std::string reason = macros_.earlyObjection(segment); ended_ > 0 && !reason.empty())
        defer(ended_, std::move(reason));
    macros_.replay(segment);
    directives_.replay(segment);
}

void Batch::endSource() {
    if (compiler_.getDiagnostics().hasErrorOccurred()) return;
    Sema& sema = compiler_.getSema();
    // Clang asks only once for each, and an earlier source may have lacked the template's definition.
    for (FunctionDecl* function : std::exchange(wanted_, {})) {
        const FunctionDecl* pattern = function->getTemplateInstantiationPattern();
        if (function->isDefined() || pattern == nullptr) continue;
        if (pattern->isDefined()) {
            sema.PendingInstantiations.emplace_back(function, function->getPointOfInstantiation());
        } else {
            wanted_.push_back(function);
        }
    }
    sema.ActOnEndOfTranslationUnitFragment(TUFragmentKind::Normal);
    if (compiler_.getDiagnostics().hasErrorOccurred()) return;
    const Decl* first = lastEnd_ != nullptr ? lastEnd_ : *sema.Context.getTranslationUnitDecl()->decls_begin();
    hideLocalNames(sema, segments_, first);
    directives_.endSource(first);
    macros_.endSource();
    const std::size_t bytes = sema.Context.getASTAllocatedMemory();
    // Where the headers alone fill a batch, sharing them gains the most.
    if (ended_++ == 0) capacity_ = std::max(treeBytesLimit, bytes + bytes / 3);
    if (bytes > capacity_) stop_ = "its batch was full";
}

bool Batch::isInVain(const Decl& function) const {
    return deferred_.contains(ended_) && !function.isTemplated() &&
           text_.sources().getFileID(text_.sources().getExpansionLoc(function.getLocation())) == segments_.latestMain();
}

void Batch::isolate(std::string reason) {
    stop_ = "it came after a source that " + reason;
    if (ended_ > 0) defer(ended_, "it " + std::move(reason), true);
}

void Batch::defer(std::size_t source, std::string reason, bool alone) {
    deferred_.try_emplace(source, Deferral{static_cast<std::uint32_t>(source), std::move(reason), alone, false});
}

void Batch::judge(const std::string& firstError) {
    const bool failed = ended_ < sources_.size() && (stop_.empty() || segments_.orders().size() > ended_);
    if (failed) {
        defer(ended_, "it had an error in its batch: " + firstError);
        deferred_.at(ended_).alone = true;
    }
    for (std::size_t source = ended_; source < sources_.size(); ++source) {
        defer(source, failed ? "it came after an error" : stop_);
        deferred_.at(source).unread = true;
    }

    for (auto objections :
         {macros_.objections(), nameObjections(compiler_.getSema(), segments_, instantiations_, sources_)}) {
        // Nothing came before the first.
        for (std::size_t source = 1; source < ended_; ++source) {
            if (!objections[source].empty()) defer(source, std::move(objections[source]));
        }
    }
    SourceSet unit = 1;
    for (std::size_t source = 0; source < ended_; ++source) {
        if (deferred_.contains(source)) continue;
        const Segments::Order& order = segments_.orders()[source];
        readers_.resize(order.times.size());
        for (SegmentId segment = 0; segment < readers_.size(); ++segment)
            readers_[segment] |= order.reads(segment) ? unit : 0;
        unit <<= 1U;
    }
}

SourceSet Batch::readers(SourceLocation location) const {
    const SegmentId segment = segments_.at(location);
    if (segment == none || !segments_.isOwned(segment)) return readers_.empty() ? 0 : readers_.front();
    return segment < readers_.size() ? readers_[segment] : 0;
}

bool Batch::trusts(const Decl& declaration) const {
    const auto made = instantiations_.find(&declaration);
    return readers(declaration.getLocation()) != 0 && (made == instantiations_.end() || made->second < ended_);
}

bool Batch::madeForDeferred(const Decl& declaration) const {
    const auto made = instantiations_.find(&declaration);
    return made != instantiations_.end() && deferred_.contains(made->second);
}

void Batch::finish(Part& part) const {
    Facts& facts = part.facts;
    // Some files are only named, by `__has_include` or a branch that Clang skips.
    std::vector<bool> entered(facts.files.size());
    for (const Segments::Order& order : segments_.orders()) {
        for (const FileId file : order.files) entered[file] = true;
    }
    Unit shared = std::move(facts.units.front());
    for (FileId file = 0; file < entered.size(); ++file) {
        if (!entered[file] && file != shared.main) shared.files.push_back(file);
    }
    facts.units.clear();

    for (std::size_t source = 0; source < ended_; ++source) {
        if (deferred_.contains(source)) continue;
        Unit& unit = facts.units.emplace_back(shared);
        unit.main = segments_.orders()[source].main;
        llvm::append_range(unit.files, segments_.orders()[source].files);
    }

    llvm::append_range(part.deferred, llvm::make_second_range(deferred_));
}

} // namespace solstrip
