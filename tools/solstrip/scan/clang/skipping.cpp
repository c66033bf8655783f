#include "scan/clang/skipping.hpp"

#include <clang/AST/DeclCXX.h>
#include <clang/Lex/Preprocessor.h>

namespace solstrip {

using namespace clang;

namespace {

/// Looks ahead for a statement other than those that an empty hook may hold. In doubt, it finds none.
bool surelyDoesSomething(Preprocessor& preprocessor) {
    int braces = 1;
    int parentheses = 0;
    bool inLabel = false;
    tok::TokenKind previous = tok::l_brace;
    for (unsigned ahead = 0; braces > 0; ++ahead) {
        const Token token = preprocessor.LookAhead(ahead);
        const bool opensCondition =
            token.is(tok::l_paren) && llvm::is_contained({tok::kw_if, tok::kw_constexpr, tok::kw_switch}, previous);
        previous = token.getKind();
        if (token.isAnnotation() || token.is(tok::eof)) return false;
        if (parentheses > 0 || opensCondition) {
            parentheses += static_cast<int>(token.is(tok::l_paren)) - static_cast<int>(token.is(tok::r_paren));
        } else if (inLabel || token.isOneOf(tok::kw_case, tok::kw_default)) {
            inLabel = token.isNot(tok::colon);
        } else if (token.isOneOf(tok::l_brace, tok::r_brace)) {
            braces += token.is(tok::l_brace) ? 1 : -1;
        } else if (!token.isOneOf(tok::semi, tok::kw_if, tok::kw_constexpr, tok::kw_else, tok::kw_switch,
                                  tok::kw_return, tok::kw_break)) {
            const bool negatesConsteval =
                token.is(tok::exclaim) && preprocessor.LookAhead(ahead + 1).is(tok::kw_consteval);
            return !negatesConsteval &&
                   !token.isOneOf(tok::l_square, tok::kw_goto, tok::kw_consteval, tok::kw___attribute) &&
                   preprocessor.LookAhead(ahead + 1).isNot(tok::colon);
        }
    }
    return false;
}

} // namespace

bool canSkipBody(const Decl& function, Depth depth, Preprocessor& preprocessor, Text& text) {
    if (!text.owned(function.getLocation())) return depth == Depth::hooks || !function.isTemplated();
    if (depth != Depth::hooks) return false;
    // In a template, only an instantiation tells what overrides.
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    const bool mayBeHook = method != nullptr && !isa<CXXConstructorDecl, CXXDestructorDecl>(method) &&
                           (method->isVirtual() || method->getParent()->hasAnyDependentBases());
    return !mayBeHook || surelyDoesSomething(preprocessor);
}

} // namespace solstrip
