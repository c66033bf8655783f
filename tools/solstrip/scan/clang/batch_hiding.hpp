#pragma once

#include "scan/clang/segments.hpp"

#include <map>

namespace clang {
class Decl;
class Sema;
class UsingDirectiveDecl;
} // namespace clang

namespace solstrip {

/// Takes what a source's own text declares out of name lookup. `first` is its first declaration at file scope.
void hideLocalNames(clang::Sema& sema, const Segments& segments, const clang::Decl* first);

/// Keeps each using-directive of the project's headers from the sources that do not include it.
class HeaderDirectives {
public:
    explicit HeaderDirectives(const Segments& segments) : segments_(segments) {}

    /// Hides them all. `first` is as above.
    void endSource(const clang::Decl* first);
    /// Shows those of the segment.
    void replay(SegmentId segment);

private:
    const Segments& segments_;
    std::multimap<SegmentId, clang::UsingDirectiveDecl*> all_;
    std::vector<clang::UsingDirectiveDecl*> shown_;
};

} // namespace solstrip
