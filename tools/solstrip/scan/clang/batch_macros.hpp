#pragma once

#include "scan/clang/segments.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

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
    /// Whether it does for the source at hand. Call it for each name that a condition depends on.
    bool testsDoubt(const clang::IdentifierInfo* name);

    /// Takes away each macro that the project has defined or undefined, but for the guards of headers.
    void endSource();
    /// Does to those macros what the segment did.
    void replay(SegmentId segment);
    /// What will be among the objections to the source at hand, for a test in the segment; or nothing.
    [[nodiscard]] std::string earlyObjection(SegmentId segment) const;

    /// For each source, why its macros would differ if it were parsed alone; empty if they would not.
    [[nodiscard]] std::vector<std::string> objections() const;

private:
    class Watcher;
    class StackPragma;

    struct Change {
        SegmentId segment = none;
        const clang::MacroInfo* definition = nullptr;
    };
    using Changes = llvm::SmallVector<Change, 1>;

    struct History {
        Changes written;
        Changes inForce; ///< What the batch did, each before the end of its segment.
        llvm::SmallVector<const clang::MacroInfo*, 0> pushed;
        bool owned = false; ///< The project has changed it.
    };

    void mention(const clang::IdentifierInfo* name);
    void test(const clang::IdentifierInfo* name);
    void change(const clang::IdentifierInfo* name, const clang::MacroInfo* definition);
    void enforce(const clang::IdentifierInfo* name, const clang::MacroInfo* definition);
    static const clang::MacroInfo* inBatch(const History& history, SegmentId segment);
    static const clang::MacroInfo* inOrder(const History& history, SegmentId segment, const Segments::Order& order);
    [[nodiscard]] bool agree(const clang::MacroInfo* first, const clang::MacroInfo* second, bool invoked) const;
    [[nodiscard]] bool inDoubt(const clang::IdentifierInfo* name, SegmentId segment,
                               const Segments::Order& order) const;

    clang::Preprocessor& preprocessor_;
    Text& text_;
    Segments& segments_;
    llvm::DenseMap<const clang::IdentifierInfo*, History> histories_;
    std::vector<std::pair<Change, const clang::IdentifierInfo*>> written_; ///< In the order of reading.
    llvm::DenseMap<const clang::IdentifierInfo*, std::vector<SegmentId>> doubts_;
    llvm::DenseSet<std::pair<const clang::IdentifierInfo*, SegmentId>> doubtTests_;
    /// With whether it is tested, or has a parenthesis after it.
    llvm::DenseMap<std::pair<const clang::IdentifierInfo*, SegmentId>, bool> mentions_;
    std::vector<std::pair<SegmentId, const clang::IdentifierInfo*>> tests_; ///< In the project's conditions, in order.
    const clang::IdentifierInfo* latest_ = nullptr;
    std::vector<const clang::IdentifierInfo*> changedBySource_;
};

} // namespace solstrip
