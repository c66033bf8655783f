#include "scan/clang/mentions.hpp"

#include <clang/AST/ASTConcept.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace solstrip {

using namespace clang;

namespace {

class Collector : public ConstDynamicRecursiveASTVisitor {
public:
    explicit Collector(Mentions& found) : found_(found) { ShouldWalkTypesOfTypeLocs = false; }

    bool VisitTagTypeLoc(TagTypeLoc type) override { return name(type.getDecl(), type.getNameLoc()); }
    bool VisitTypedefTypeLoc(TypedefTypeLoc type) override { return name(type.getDecl(), type.getNameLoc()); }
    bool VisitUsingTypeLoc(UsingTypeLoc type) override {
        return name(type.getDecl()->getTargetDecl(), type.getNameLoc());
    }
    bool VisitDeducedTypeLoc(DeducedTypeLoc type) override { return meaning(type); }
    bool VisitDecltypeTypeLoc(DecltypeTypeLoc type) override { return meaning(type); }
    bool VisitSubstTemplateTypeParmTypeLoc(SubstTemplateTypeParmTypeLoc type) override { return meaning(type); }
    bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc type) override {
        name(type.getTypePtr()->getTemplateName().getAsTemplateDecl(), type.getTemplateNameLoc());
        return meaning(type);
    }
    bool VisitDependentNameTypeLoc(DependentNameTypeLoc type) override {
        return unresolved(type.getTypePtr()->getIdentifier(), type.getNameLoc());
    }
    bool VisitConceptReference(const ConceptReference* reference) override {
        return name(reference->getNamedConcept(), reference->getLocation());
    }

    bool VisitDeclRefExpr(const DeclRefExpr* node) override { return name(node->getDecl(), node->getLocation()); }
    bool VisitMemberExpr(const MemberExpr* node) override { return name(node->getMemberDecl(), node->getMemberLoc()); }
    bool VisitCXXConstructExpr(const CXXConstructExpr* node) override {
        return name(node->getConstructor(), node->getLocation());
    }
    bool VisitOffsetOfExpr(const OffsetOfExpr* node) override {
        for (unsigned index = 0; index < node->getNumComponents(); ++index) {
            const OffsetOfNode& component = node->getComponent(index);
            if (component.getKind() == OffsetOfNode::Field) name(component.getField(), component.getEndLoc());
        }
        return true;
    }
    bool VisitOverloadExpr(const OverloadExpr* node) override {
        const auto* lookup = dyn_cast<UnresolvedLookupExpr>(node);
        if (node->getNumDecls() == 1) name(node->decls_begin()->getUnderlyingDecl(), node->getNameLoc());
        if (node->getNumDecls() == 1 && (lookup == nullptr || !lookup->requiresADL())) return true;
        return unresolved(node->getName(), node->getNameLoc(), node->getNamingClass() != nullptr);
    }
    bool VisitCXXDependentScopeMemberExpr(const CXXDependentScopeMemberExpr* node) override {
        return unresolved(node->getMember(), node->getMemberLoc());
    }
    bool VisitDependentScopeDeclRefExpr(const DependentScopeDeclRefExpr* node) override {
        return unresolved(node->getDeclName(), node->getLocation());
    }

    bool VisitConstantArrayTypeLoc(ConstantArrayTypeLoc type) override { return constant(type.getSizeExpr()); }

    bool VisitDependentSizedArrayTypeLoc(DependentSizedArrayTypeLoc type) override {
        return constant(type.getSizeExpr());
    }

    bool VisitFunctionProtoTypeLoc(FunctionProtoTypeLoc type) override {
        return constant(type.getTypePtr()->getNoexceptExpr());
    }

    bool TraverseStmt(const Stmt* node) override {
        return judged_.contains(node) || ConstDynamicRecursiveASTVisitor::TraverseStmt(node);
    }

    bool TraverseLambdaExpr(const LambdaExpr* node) override {
        return name(node->getLambdaClass(), node->getBeginLoc());
    }
    /// A default argument is code of its own, not a part of the signature.
    bool TraverseParmVarDecl(const ParmVarDecl* parameter) override {
        found_.add(parameter->getTypeSourceInfo());
        return true;
    }
    bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc qualifier) override {
        if (qualifier && qualifier.getNestedNameSpecifier().getKind() == NestedNameSpecifier::Kind::Namespace) {
            name(qualifier.castAsNamespaceAndPrefix().Namespace, qualifier.getLocalBeginLoc());
        }
        return ConstDynamicRecursiveASTVisitor::TraverseNestedNameSpecifierLoc(qualifier);
    }
    bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) override {
        if (argument.getArgument().getKind() == TemplateArgument::Template) found_.add(argument.getArgument());
        if (argument.getArgument().getKind() == TemplateArgument::Expression) constant(argument.getSourceExpression());
        return ConstDynamicRecursiveASTVisitor::TraverseTemplateArgumentLoc(argument);
    }

private:
    bool name(const NamedDecl* declaration, SourceLocation location) {
        if (declaration != nullptr && !declaration->isTemplateParameter())
            found_.named.push_back({declaration, location});
        return true;
    }

    bool constant(const Expr* value) {
        if (value == nullptr) return true;
        judged_.insert(value);
        Mentions within;
        within.add(value);
        const auto takesValue = [](const Mentions::Named& each) {
            return isa<VarDecl, FunctionDecl>(each.declaration);
        };
        // One that tests for a name stays a probe, and one that a template was given has its text elsewhere.
        if (within.unresolved.empty() && llvm::any_of(within.named, takesValue) &&
            !isa<SubstNonTypeTemplateParmExpr>(value->IgnoreImpCasts())) {
            found_.constants.push_back(value);
        } else {
            llvm::append_range(found_.named, within.named);
            llvm::append_range(found_.unresolved, within.unresolved);
            llvm::append_range(found_.constants, within.constants);
        }
        return true;
    }

    bool meaning(TypeLoc type) {
        found_.add(type.getType(), type.getBeginLoc());
        return true;
    }

    bool unresolved(DeclarationName name, SourceLocation location, bool member = true) {
        found_.unresolved.push_back({name.getAsString(), location, member});
        return true;
    }

    Mentions& found_;
    llvm::SmallPtrSet<const Stmt*, 4> judged_;
};

} // namespace

Mentions& Mentions::add(QualType type, SourceLocation location) {
    if (type.isNull()) return *this;
    const Type* canonical = type.getCanonicalType().getTypePtr();
    if (const auto* tag = dyn_cast<TagType>(canonical)) {
        named.push_back({tag->getDecl(), location});
    } else if (const auto* function = dyn_cast<FunctionProtoType>(canonical)) {
        add(function->getReturnType(), location);
        for (const QualType parameter : function->getParamTypes()) add(parameter, location);
    } else if (const auto* array = dyn_cast<ArrayType>(canonical)) {
        add(array->getElementType(), location);
    } else {
        const auto* member = dyn_cast<MemberPointerType>(canonical);
        if (const auto* owner = member != nullptr ? member->getQualifier().getAsRecordDecl() : nullptr) {
            named.push_back({owner, location});
        }
        add(canonical->getPointeeType(), location);
    }
    return *this;
}

Mentions& Mentions::add(const TypeSourceInfo* written) {
    if (written != nullptr) Collector(*this).TraverseTypeLoc(written->getTypeLoc());
    return *this;
}

Mentions& Mentions::add(const Stmt* unevaluated) {
    Collector(*this).TraverseStmt(unevaluated);
    return *this;
}

Mentions& Mentions::add(const Decl* declaration) {
    Collector(*this).TraverseDecl(declaration);
    return *this;
}

Mentions& Mentions::add(NestedNameSpecifierLoc qualifier) {
    if (qualifier) Collector(*this).TraverseNestedNameSpecifierLoc(qualifier);
    return *this;
}

Mentions& Mentions::add(const TemplateArgument& argument) {
    switch (argument.getKind()) {
    case TemplateArgument::Type: return add(argument.getAsType());
    case TemplateArgument::Expression: return add(argument.getAsExpr());
    case TemplateArgument::Declaration: named.push_back({argument.getAsDecl(), {}}); break;
    case TemplateArgument::Template:
        if (const TemplateDecl* found = argument.getAsTemplate().getAsTemplateDecl();
            found != nullptr && !found->isTemplateParameter()) {
            named.push_back({found, {}});
        }
        break;
    case TemplateArgument::Integral:
        add(argument.getIntegralType());
        if (const EnumDecl* enumeration = argument.getIntegralType()->getAsEnumDecl()) {
            // Only a number that stripped enumerators alone have needs one of them.
            std::vector<Named> equal;
            for (const EnumConstantDecl* enumerator : enumeration->enumerators()) {
                if (llvm::APSInt::isSameValue(enumerator->getInitVal(), argument.getAsIntegral())) {
                    equal.push_back({enumerator, {}});
                }
            }
            if (equal.size() == 1) named.push_back(equal.front());
        }
        break;
    case TemplateArgument::Pack:
        for (const TemplateArgument& element : argument.pack_elements()) add(element);
        break;
    default: break;
    }
    return *this;
}

Mentions& Mentions::add(const TemplateArgumentLoc& argument) {
    Collector(*this).TraverseTemplateArgumentLoc(argument);
    return *this;
}

llvm::ArrayRef<TemplateArgument> templateArguments(const Decl& declaration) {
    const TemplateArgumentList* arguments = nullptr;
    if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(&declaration)) {
        arguments = &record->getTemplateArgs();
    } else if (const auto* variable = dyn_cast<VarTemplateSpecializationDecl>(&declaration)) {
        arguments = &variable->getTemplateArgs();
    } else if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
        arguments = function->getTemplateSpecializationArgs();
    }
    return arguments != nullptr ? arguments->asArray() : llvm::ArrayRef<TemplateArgument>();
}

} // namespace solstrip
