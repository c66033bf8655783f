#include "scan/clang/references.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/Support/SaveAndRestore.h>

namespace solstrip {

using namespace clang;

namespace {

class References : public ConstDynamicRecursiveASTVisitor {
public:
    explicit References(ReferenceVisitor visit) : visit_(visit) { ShouldWalkTypesOfTypeLocs = false; }

    bool TraverseDecl(const Decl* declaration) override {
        const auto* inner = dyn_cast_or_null<DeclContext>(declaration);
        const llvm::SaveAndRestore within(scope_, inner != nullptr         ? inner
                                                  : declaration != nullptr ? declaration->getDeclContext()
                                                                           : scope_);
        return ConstDynamicRecursiveASTVisitor::TraverseDecl(declaration);
    }

    bool TraverseFriendDecl(const FriendDecl* friendship) override {
        return friendship->getFriendType() != nullptr ||
               ConstDynamicRecursiveASTVisitor::TraverseFriendDecl(friendship);
    }

    bool VisitTagTypeLoc(TagTypeLoc type) override {
        const bool elaborated =
            type.getElaboratedKeywordLoc().isValid() && !type.getQualifierLoc() && scope_ != nullptr;
        if (!elaborated || !scope_->getEnclosingNamespaceContext()->Equals(type.getDecl()->getDeclContext()))
            return named(type.getDecl(), type.getNameLoc(), type);
        visit_({*type.getDecl(), type.getNameLoc(), nullptr, true});
        return true;
    }
    bool VisitTypedefTypeLoc(TypedefTypeLoc type) override { return named(type.getDecl(), type.getNameLoc(), type); }
    bool VisitUsingTypeLoc(UsingTypeLoc type) override { return named(type.getDecl(), type.getNameLoc(), type); }
    bool VisitDeclRefExpr(const DeclRefExpr* node) override {
        return named(node->getFoundDecl(), node->getLocation(), *node);
    }
    bool VisitMemberExpr(const MemberExpr* node) override {
        return named(node->getMemberDecl(), node->getMemberLoc(), *node);
    }

    bool VisitCXXConstructExpr(const CXXConstructExpr* node) override {
        visit_({*node->getConstructor(), node->getLocation()});
        return true;
    }

    bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc type) override {
        const TemplateName name = type.getTypePtr()->getTemplateName();
        const NamedDecl* imported = name.getAsUsingShadowDecl();
        return named(imported != nullptr ? imported : name.getAsTemplateDecl(), type.getTemplateNameLoc(), type);
    }

    bool VisitOverloadExpr(const OverloadExpr* node) override {
        // Which of several it means is up to an instantiation, which is checked by itself.
        return node->getNumDecls() != 1 || !node->getName().isIdentifier() ||
               named(*node->decls_begin(), node->getNameLoc(), *node);
    }

private:
    template <class Name> bool named(const NamedDecl* declaration, SourceLocation at, const Name& name) {
        if (declaration != nullptr && declaration->isDefinedOutsideFunctionOrMethod())
            visit_({*declaration, at, name.getQualifierLoc() ? nullptr : scope_, false,
                    std::is_same_v<Name, OverloadExpr>});
        return true;
    }

    ReferenceVisitor visit_;
    const DeclContext* scope_ = nullptr;
};

} // namespace

void forEachReference(const Decl& code, ReferenceVisitor visit) {
    References(visit).TraverseDecl(&code);
}

void forEachReference(const Stmt* code, ReferenceVisitor visit) {
    References(visit).TraverseStmt(code);
}

} // namespace solstrip
