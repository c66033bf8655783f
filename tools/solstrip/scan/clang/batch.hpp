#pragma once

#include "scan/clang/batch_hiding.hpp"
#include "scan/clang/batch_macros.hpp"
#include "scan/clang/batch_names.hpp"
#include "scan/part.hpp"

namespace clang {
class CompilerInstance;
class FunctionDecl;
} // namespace clang

namespace solstrip {

/// Parses sources that have one command in one go, so that each header is read once.
///
/// After each source, its own declarations are taken away, and so are the project's macros and using-directives, until
/// another source includes their header. All else that headers leave behind stays, so at the end each source is
/// checked: it is accepted only if its macros and names meant what they would mean in a parse of its own. The others
/// are deferred, and add nothing to the facts.
class Batch {
public:
    Batch(clang::CompilerInstance& compiler, Text& text, std::span<const Source* const> sources);

    /// The text to give Clang as its main file.
    static std::string driver(std::size_t sources);

    /// Call it with each declaration at file scope, and each instantiation, as Clang completes it.
    void notice(const clang::Decl& declaration);
    void noticeWanted(clang::FunctionDecl& instantiation) { wanted_.push_back(&instantiation); }
    /// Whether the function is the own of a source that is known to be deferred, so that its body can be skipped.
    [[nodiscard]] bool isInVain(const clang::Decl& function) const;
    /// The source at hand does something that no other may follow, nor it follow another.
    void isolate(std::string reason);

    /// Decides, once the parse has ended.
    void judge(const std::string& firstError);
    /// Gives `part` a unit for each source that is accepted, and the deferrals.
    void finish(Part& part) const;

    /// The accepted sources that read the place.
    [[nodiscard]] SourceSet readers(clang::SourceLocation location) const;
    /// False for what only deferred sources wrote, or one with errors instantiated.
    [[nodiscard]] bool trusts(const clang::Decl& declaration) const;
    /// Whether a deferred source was the first to instantiate it.
    [[nodiscard]] bool madeForDeferred(const clang::Decl& declaration) const;

    BatchMacros& macros() { return macros_; }

private:
    class Entry;

    void beginSource(clang::SourceLocation at);
    void replay(SegmentId segment);
    void endSource();
    void defer(std::size_t source, std::string reason, bool alone = false);

    clang::CompilerInstance& compiler_;
    Text& text_;
    std::span<const Source* const> sources_;
    Segments segments_;
    BatchMacros macros_;
    HeaderDirectives directives_;
    Instantiations instantiations_;
    std::vector<clang::FunctionDecl*> wanted_;
    const clang::Decl* lastEnd_ = nullptr;
    std::size_t ended_ = 0;    ///< The number of sources that were parsed without an error.
    std::size_t capacity_ = 0; ///< Bytes of syntax tree.
    std::string stop_;         ///< Why no further source is parsed.
    std::map<std::size_t, Deferral> deferred_;
    std::vector<SourceSet> readers_; ///< By SegmentId.
};

} // namespace solstrip
