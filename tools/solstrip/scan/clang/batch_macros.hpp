#pragma once

#include "scan/clang/segments.hpp"

#include <llvm/ADT/DenseMap.h>

namespace clang {
class IdentifierInfo;
class MacroInfo;
class Token;
} // namespace clang

namespace solstrip {

/// Keeps the macros of a batch's sources apart, and finds where a source alone would have seen other macros.
class BatchMacros {
public:
    BatchMacros(clang::Preprocessor& preprocessor, Text& text, Segments& segments);

    /// Call it for each of the project's tokens, any of which another source might make a macro.
    void read(const clang::Token& token);
    /// From here on, a test of the name depends on which compiler makes it.
    void doubt(const clang::IdentifierInfo* name);

    /// Undoes what the source's own text defined and undefined.
    void endSource();

    /// For each source, why its macros would differ if it were parsed alone; empty if they would not.
    [[nodiscard]] std::vector<std::string> objections() const;

private:
    class Watcher;

    struct Change {
        SegmentId segment = none;
        const clang::MacroInfo* definition = nullptr;
    };
    using Changes = llvm::SmallVector<Change, 1>;

    void mention(const clang::IdentifierInfo* name);
    void change(const clang::IdentifierInfo* name, const clang::MacroInfo* definition);
    [[nodiscard]] const Change* inBatch(const Changes& changes, SegmentId segment) const;
    static const Change* inOrder(const Changes& changes, SegmentId segment, const Segments::Order& order);
    [[nodiscard]] bool agree(const Change* first, const Change* second, bool invoked) const;
    [[nodiscard]] bool doubtAgrees(const clang::IdentifierInfo* name, SegmentId segment,
                                   const Segments::Order& order) const;

    clang::Preprocessor& preprocessor_;
    Segments& segments_;
    llvm::DenseMap<const clang::IdentifierInfo*, Changes> changes_;
    llvm::DenseMap<const clang::IdentifierInfo*, std::vector<SegmentId>> doubts_;
    /// With whether it is tested, or has a parenthesis after it.
    llvm::DenseMap<std::pair<const clang::IdentifierInfo*, SegmentId>, bool> mentions_;
    const clang::IdentifierInfo* latest_ = nullptr;
    std::vector<const clang::IdentifierInfo*> changedBySource_;
};

} // namespace solstrip
