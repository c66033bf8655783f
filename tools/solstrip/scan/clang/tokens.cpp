#include "scan/clang/tokens.hpp"

namespace solstrip {

namespace tok = clang::tok;
using clang::SourceLocation;

namespace {

int nesting(tok::TokenKind kind) {
    if (kind == tok::l_paren || kind == tok::l_square || kind == tok::l_brace) return 1;
    return kind == tok::r_paren || kind == tok::r_square || kind == tok::r_brace ? -1 : 0;
}

template <class... Kinds> auto anyOf(Kinds... kinds) {
    return [=](tok::TokenKind kind) { return ((kind == kinds) || ...); };
}

} // namespace

void Tokens::add(const clang::Token& token) {
    if (token.isAnnotation() || token.is(tok::eof)) return;
    const auto index = static_cast<std::int32_t>(size());
    indices_[token.getLocation()] = index;
    if (token.is(tok::greatergreater)) indices_[token.getLocation().getLocWithOffset(1)] = index;
    tokens_.push_back({token.getLocation(), token.getKind()});
    depth_ += nesting(token.getKind());
}

Tokens::Index Tokens::find(SourceLocation location) const {
    if (location.isInvalid()) return missing;
    auto found = indices_.find(location);
    // The parser gives the first half of a `>>` a location of its own.
    if (found == indices_.end() && location.isMacroID()) {
        found = indices_.find(text_.sources().getImmediateExpansionRange(location).getBegin());
    }
    return found == indices_.end() ? missing : found->second;
}

tok::TokenKind Tokens::kind(Index index) const {
    return index >= 0 && index < size() ? tokens_[static_cast<std::size_t>(index)].kind : tok::eof;
}

SourceLocation Tokens::location(Index index) const {
    return index >= 0 && index < size() ? tokens_[static_cast<std::size_t>(index)].location : SourceLocation();
}

Span Tokens::span(Index first, Index last) const {
    return first <= last ? text_.span(clang::SourceRange(location(first), location(last))) : Span{};
}

/// Moves from `index` over whole brackets, to the last token before one that `stop` accepts or that closes them.
template <class Stop> Tokens::Index Tokens::skip(Index index, Index step, const Stop& stop) const {
    for (Index depth = 0;; index += step) {
        const tok::TokenKind next = kind(index + step);
        if (next == tok::eof || (depth == 0 && stop(next))) return index;
        depth += nesting(next) * step;
        if (depth < 0) return index;
    }
}

Span Tokens::statement(SourceLocation first, SourceLocation last, bool terminated) const {
    Index begin = find(first);
    Index end = find(last);
    if (begin == missing || end == missing) return {};
    while (kind(begin - 1) == tok::r_square && kind(begin - 2) == tok::r_square) {
        begin = skip(begin - 1, -1, anyOf(tok::eof)) - 1;
    }
    if (!terminated && kind(end + 1) != tok::semi) {
        // An instantiated fold expression has lost its parentheses and its dots.
        begin = skip(begin, -1, anyOf(tok::semi)) - 1;
        end = skip(end, 1, anyOf(tok::semi)) + 1;
        if (kind(begin) != tok::l_paren || (kind(begin + 1) != tok::ellipsis && kind(end - 1) != tok::ellipsis))
            return {};
    }
    if (!terminated && kind(++end) != tok::semi) return {};
    return span(begin, end);
}

ListText Tokens::between(Index first, Index last, tok::TokenKind opener) const {
    ListText element{span(first, last), {}, {}};
    const bool separatedBefore = kind(first - 1) == tok::comma || kind(first - 1) == opener;
    const bool separatedAfter = kind(last + 1) == tok::comma;
    if (separatedBefore) element.before = span(first - 1, first - 1);
    if (separatedAfter) element.after = span(last + 1, last + 1);
    if ((separatedBefore && !element.before) || (separatedAfter && !element.after)) element.text = {};
    return element;
}

ListText Tokens::element(clang::SourceRange range, tok::TokenKind opener) const {
    const Index first = find(range.getBegin());
    const Index last = find(range.getEnd());
    if (first == missing || last == missing) return {};
    // After a list that a colon opens, a brace begins the body.
    const tok::TokenKind closer = opener == tok::colon ? tok::l_brace : tok::comma;
    return between(skip(first, -1, anyOf(tok::comma, opener)), skip(last, 1, anyOf(tok::comma, closer)), opener);
}

ListText Tokens::declarator(SourceLocation name, SourceLocation last) const {
    Index first = find(name);
    if (first == missing || find(last) == missing) return {};
    const auto isOperator = anyOf(tok::star, tok::amp, tok::ampamp, tok::l_paren);
    for (Index index = first - 1; isOperator(kind(index)) || anyOf(tok::kw_const, tok::kw_volatile)(kind(index));
         --index) {
        if (isOperator(kind(index))) first = index;
    }
    return between(first, skip(find(last), 1, anyOf(tok::comma, tok::semi)), tok::comma);
}

Tokens::Index Tokens::declarationStart(Index index) const {
    return skip(index, -1, anyOf(tok::semi, tok::r_brace, tok::colon));
}

void Tokens::measure(Declaration& declaration, clang::SourceRange range, bool hasBody) const {
    Index first = find(range.getBegin());
    Index last = find(range.getEnd());
    if (first == missing || last == missing) return;
    first = declarationStart(first);
    if (!hasBody && kind(last) != tok::semi) last = skip(last, 1, anyOf(tok::semi));
    if (kind(last) != tok::semi && kind(last + 1) == tok::semi && (!hasBody || span(first, last + 1))) ++last;
    declaration.whole = span(first, last);
    declaration.tokens = count(first, last);
    if (location(first).isMacroID()) measureExpansion(declaration, first, last);
}

void Tokens::measureExpansion(Declaration& declaration, Index first, Index last) const {
    const auto sameExpansion = [&](Index a, Index b) {
        return text_.sources().getExpansionLoc(location(a)) == text_.sources().getExpansionLoc(location(b));
    };
    while (sameExpansion(first - 1, first)) --first;
    while (sameExpansion(last + 1, last)) ++last;
    if (kind(last + 1) == tok::semi) ++last;
    declaration.expansion = span(first, last);
    declaration.expansionTokens = count(first, last);
}

std::uint32_t Tokens::count(Index first, Index last) const {
    std::uint32_t total = 0;
    for (Index index = first; index <= last; ++index) total += kind(index) == tok::semi ? 0 : 1;
    return total;
}

} // namespace solstrip
