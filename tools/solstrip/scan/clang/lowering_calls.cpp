#include "scan/clang/library.hpp"
#include "scan/clang/lowering.hpp"

namespace solstrip {

using namespace clang;

namespace {

Node aside(Node node) {
    node.is.aside = true;
    return node;
}

} // namespace

Node Lowering::call(const CallExpr& source) {
    const FunctionDecl* callee = source.getDirectCallee();
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    const auto* operation = dyn_cast<CXXOperatorCallExpr>(&source);
    if (callee != nullptr && passesThrough(*callee)) {
        return with(make(Shape::conversion, source.getSourceRange()), expression(source.getArg(0)));
    }
    if (isa<CXXPseudoDestructorExpr>(source.getCallee()->IgnoreParens())) return remaining(source);
    if (operation != nullptr && method != nullptr && method->isTrivial() && operation->getOperator() == OO_Equal) {
        Node node = with(make(Shape::assign, source.getSourceRange()), expression(source.getArg(0)),
                         expression(source.getArg(1)));
        setToken(node, operation->getOperatorLoc());
        return node;
    }
    Node node = make(Shape::call, source.getSourceRange(), callee);
    node.is.noReturn = callee != nullptr && callee->isNoReturn();
    for (const Expr* argument : source.arguments()) node.children.push_back(expression(argument));
    if (operation != nullptr) {
        const OverloadedOperatorKind kind = operation->getOperator();
        node.is.rightFirst = operation->isAssignmentOp();
        node.is.inOrder = llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_AmpAmp, OO_PipePipe, OO_Comma}, kind);
        node.is.unsequenced = !node.is.rightFirst && !node.is.inOrder && kind != OO_Call && kind != OO_Subscript;
        node.children.front().is.receiver = callee == nullptr || method != nullptr;
        node.is.dispatched = method != nullptr && method->isVirtual();
    }
    addCallee(node, source);
    return node;
}

void Lowering::addCallee(Node& node, const CallExpr& source) {
    const Expr* written = source.getCallee()->IgnoreParenImpCasts();
    Node callee = expression(source.getCallee());
    if (node.entity == none || callee.shape != Shape::reference || callee.entity != node.entity) {
        const bool isOperator = isa<CXXOperatorCallExpr>(source);
        if (isOperator) callee.span = {};
        node.at = callee.at;
        node.children.push_back(aside(std::move(callee)));
        return;
    }
    node.at = callee.at;
    node.is.written = callee.is.written;
    node.detail = std::move(callee.detail);
    const auto* member = dyn_cast<MemberExpr>(written);
    const auto* method = dyn_cast<CXXMethodDecl>(source.getDirectCallee());
    auto rest = callee.children.begin();
    if (member != nullptr && method != nullptr && method->isInstance()) {
        rest->is.aside = false;
        rest->is.receiver = true;
        node.children.insert(node.children.begin(), std::move(*rest++));
        node.is.dispatched =
            method->isVirtual() && !member->hasQualifier() &&
            const_cast<CXXMethodDecl*>(method)->getDevirtualizedMethod(member->getBase(), false) != method;
    }
    std::move(rest, callee.children.end(), std::back_inserter(node.children));
}

Node Lowering::construct(const CXXConstructExpr& source) {
    const CXXConstructorDecl& constructor = *source.getConstructor();
    const auto* named = dyn_cast<CXXTemporaryObjectExpr>(&source);
    if (named == nullptr && constructor.isTrivial() && source.getNumArgs() == 1) {
        Node copied = expression(source.getArg(0));
        markAsRead(copied);
        return with(make(Shape::other, source.getSourceRange()), std::move(copied));
    }
    Node node = with(make(Shape::construct, source.getSourceRange(), &constructor), Node{});
    node.is.inOrder = node.is.braced = source.isListInitialization();
    for (const Expr* argument : source.arguments()) node.children.push_back(expression(argument));
    if (named != nullptr) {
        setToken(node, source.getBeginLoc());
        addMentions(node, Mentions().add(named->getTypeSourceInfo()));
    } else if (!silent_) {
        node.is.implicit = true;
        node.details().text = catalogue_.spell(source.getType().getCanonicalType().getUnqualifiedType());
    }
    return node;
}

Node Lowering::allocation(const Expr& source) {
    if (const auto* allocation = dyn_cast<CXXNewExpr>(&source)) {
        Node node = make(Shape::allocate, source.getSourceRange(), allocation->getOperatorNew());
        setToken(node, source.getBeginLoc());
        node.children.push_back(expression(allocation->getInitializer()));
        for (const Expr* argument : allocation->placement_arguments()) node.children.push_back(expression(argument));
        node.children.push_back(aside(expression(allocation->getArraySize().value_or(nullptr))));
        addMentions(node, Mentions().add(allocation->getAllocatedTypeSourceInfo()));
        return node;
    }
    const auto& release = cast<CXXDeleteExpr>(source);
    const QualType type = release.getArgument()->isTypeDependent() ? QualType() : release.getDestroyedType();
    Node node = with(make(Shape::release, source.getSourceRange()), object(release.getArgument(), true));
    setToken(node, source.getBeginLoc());
    node.children.front().is.receiver = true;
    if (!type.isNull()) node.entity = cleanup(type).entity;
    node.is.dispatched = node.entity != none && catalogue_.facts.entities[node.entity].is.isVirtual;
    Mentions mentions;
    if (release.getOperatorDelete() != nullptr) mentions.named.push_back({release.getOperatorDelete(), {}});
    addMentions(node, mentions.add(type));
    return node;
}

} // namespace solstrip
