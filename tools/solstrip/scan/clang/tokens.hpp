#pragma once

#include "scan/clang/text.hpp"

#include <clang/Lex/Token.h>

namespace solstrip {

/// The project's tokens as the parser saw them, after macros. The syntax tree leaves out much that an edit must
/// take along: attributes, semicolons, commas and designators.
class Tokens {
public:
    using Index = std::ptrdiff_t;
    static constexpr Index missing = -1;

    explicit Tokens(Text& text) : text_(text) {}

    void add(const clang::Token& token);
    [[nodiscard]] Index size() const { return static_cast<Index>(tokens_.size()); }
    /// The number of braces that are open after the last token.
    [[nodiscard]] int depth() const { return depth_; }

    [[nodiscard]] Index find(clang::SourceLocation location) const;
    [[nodiscard]] clang::tok::TokenKind kind(Index index) const;
    [[nodiscard]] clang::SourceLocation location(Index index) const;
    [[nodiscard]] Span span(Index first, Index last) const;

    /// From the first of any attributes to the semicolon, if `last` is still short of one.
    [[nodiscard]] Span statement(clang::SourceLocation first, clang::SourceLocation last, bool terminated) const;
    /// An element of a list, widened to the commas or brackets around it. `opener` is a separator before the first.
    [[nodiscard]] ListText element(clang::SourceRange range, clang::tok::TokenKind opener = clang::tok::comma) const;
    /// One declarator among several, without the type that they share.
    [[nodiscard]] ListText declarator(clang::SourceLocation name, clang::SourceLocation last) const;
    /// Sets `whole` and what tells of its macro. `hasBody` says that no semicolon has to follow.
    void measure(Declaration& declaration, clang::SourceRange range, bool hasBody) const;
    /// Where the declaration around a token begins.
    [[nodiscard]] Index declarationStart(Index index) const;

private:
    struct Entry {
        clang::SourceLocation location;
        clang::tok::TokenKind kind;
    };

    template <class Stop> Index skip(Index index, Index step, const Stop& stop) const;
    [[nodiscard]] ListText between(Index first, Index last, clang::tok::TokenKind opener) const;
    [[nodiscard]] std::uint32_t count(Index first, Index last) const;
    void measureExpansion(Declaration& declaration, Index first, Index last) const;

    Text& text_;
    std::vector<Entry> tokens_;
    llvm::DenseMap<clang::SourceLocation, std::int32_t> indices_;
    int depth_ = 0;
};

} // namespace solstrip
