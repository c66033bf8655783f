#pragma once

#include "scan/clang/catalogue.hpp"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

namespace solstrip {

/// Turns the code of one declaration into nodes. Statements and definitions are in lowering_statements.cpp, calls
/// and allocations in lowering_calls.cpp, and other expressions in lowering_expressions.cpp.
class Lowering {
public:
    /// Names that the code only probes for are added to `probes`.
    Lowering(Catalogue& catalogue, Mentions& probes)
        : catalogue_(catalogue), text_(catalogue.text), tokens_(catalogue.tokens), probes_(probes) {}

    std::vector<Body> bodies(const clang::Decl& declaration);
    /// Adds those of `probes`.
    void addConstants(std::vector<Body>& bodies);

private:
    Node make(Shape shape, clang::SourceRange range = {}, const clang::Decl* entity = nullptr);
    void setToken(Node& node, clang::SourceLocation location);
    void addMentions(Node& node, const Mentions& mentions);
    Node item(const clang::Decl* owner, Node value, const ListText& text);
    bool tooDeep(clang::SourceLocation location);

    Node function(const clang::FunctionDecl& definition);
    Node initializers(const clang::CXXConstructorDecl& constructor);
    Node destruction(const clang::CXXRecordDecl& record);
    Node cleanup(clang::QualType type);
    Node variable(const clang::Decl& declaration);

    Node statement(const clang::Stmt* source);
    Node statementShape(const clang::Stmt& source);
    Node withParts(Node unknown, const clang::Stmt& source);
    void addToBlock(Node& block, const clang::Stmt* source);
    Node asBlock(const clang::Stmt* source);
    Node attributed(const clang::AttributedStmt& source);
    Node declarations(const clang::DeclStmt& source);
    Node condition(const clang::VarDecl* declared, const clang::Expr* tested);
    Node rangeLoop(const clang::CXXForRangeStmt& source);
    Node attempt(const clang::CXXTryStmt& source);

    Node expression(const clang::Expr* source);
    Node unwritten(const clang::Expr* source);
    Node expressionShape(const clang::Expr& source);
    Node comparand(const clang::Expr* source);
    Node object(const clang::Expr* base, bool arrow);
    Node implicitCast(const clang::ImplicitCastExpr& source);
    Node explicitCast(const clang::ExplicitCastExpr& source);
    template <class Name> void addQualifiers(Node& node, const Name& name);
    Node name(const clang::Expr& source);
    Node unresolved(const clang::Expr& source);
    Node call(const clang::CallExpr& source);
    void addCallee(Node& node, const clang::CallExpr& source);
    Node construct(const clang::CXXConstructExpr& source);
    Node allocation(const clang::Expr& source);
    Node unary(const clang::UnaryOperator& source);
    Node binary(const clang::BinaryOperator& source);
    Node conditional(const clang::ConditionalOperator& source);
    Node aggregate(const clang::Expr& source, llvm::ArrayRef<clang::Expr*> values, std::size_t writtenAtMost);
    Node lambda(const clang::LambdaExpr& source);
    Node remaining(const clang::Expr& source);
    Node statementsOf(const clang::StmtExpr& source);
    void addOperands(Node& node, const clang::Expr& source);
    void noteExpansion(const clang::Expr& source);

    Catalogue& catalogue_;
    Text& text_;
    const Tokens& tokens_;
    Mentions& probes_;
    llvm::StringMap<std::int64_t> labelUses_;
    bool silent_ = false; ///< The code at hand was written by the compiler, and has no text.
    bool inLambda_ = false;
    bool instantiated_ = false;
    unsigned depth_ = 0;
};

/// Says that its user takes a copy of the value, not the object.
void markAsRead(Node& node);

template <class... Nodes> Node with(Node node, Nodes&&... children) {
    node.children.reserve(node.children.size() + sizeof...(children));
    (node.children.push_back(std::forward<Nodes>(children)), ...);
    return node;
}

} // namespace solstrip
