#include "scan/clang/traits.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>

namespace solstrip {

using namespace clang;

namespace {

bool isInstantiated(const Decl& declaration) {
    const TemplateSpecializationKind kind = specializationKind(*declaration.getMostRecentDecl());
    const auto* partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(&declaration);
    if (partial != nullptr) return partial->getInstantiatedFromMember() != nullptr;
    if (kind != TSK_Undeclared) return kind != TSK_ExplicitSpecialization;
    if (isa<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(declaration)) return true;
    const DeclContext* scope = declaration.getLexicalDeclContext();
    return !scope->getRedeclContext()->isFileContext() && isInstantiated(*cast<Decl>(scope));
}

/// A member has no link to what it was made from, but it stands at the same place.
const Decl* memberPattern(const Decl& member) {
    const DeclContext* scope = nullptr;
    if (const auto* record = dyn_cast<CXXRecordDecl>(member.getDeclContext())) {
        scope = record->getTemplateInstantiationPattern();
    } else if (const auto* enumeration = dyn_cast<EnumDecl>(member.getDeclContext())) {
        scope = enumeration->getTemplateInstantiationPattern();
    }
    if (scope == nullptr) return nullptr;
    const auto found = llvm::find_if(scope->decls(), [&](const Decl* candidate) {
        return candidate->getLocation() == member.getLocation() && !candidate->isImplicit();
    });
    return found == scope->decls_end() ? nullptr : *found;
}

/// Library templates look for these by name, and take another way where they are missing.
bool isProtocol(const NamedDecl& declaration) {
    if (declaration.getIdentifier() == nullptr)
        return declaration.getDeclName().getCXXOverloadedOperator() != OO_LessLess;
    return llvm::is_contained({"begin", "end", "size", "data", "empty", "swap", "get"}, declaration.getName());
}

void addFunctionTraits(const FunctionDecl& function, EntityTraits& is) {
    const auto* method = dyn_cast<CXXMethodDecl>(&function);
    const auto* constructor = dyn_cast<CXXConstructorDecl>(&function);
    is.isVirtual = method != nullptr && method->isVirtual();
    is.pure = function.isPureVirtual();
    is.special = isa<CXXDestructorDecl>(function) ||
                 (constructor != nullptr && constructor->isCopyOrMoveConstructor()) ||
                 (method != nullptr && (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator()));
    is.structural = is.structural || isProtocol(function);
    is.entry =
        is.entry || function.isMain() || function.isExternC() || function.isReplaceableGlobalAllocationFunction();
    is.reference = function.getReturnType()->isReferenceType();
    is.returnsValue = !function.getReturnType()->isVoidType() && !function.getReturnType()->isDependentType() &&
                      !function.getReturnType()->isUndeducedType() && !function.isMain();
}

} // namespace

TemplateSpecializationKind specializationKind(const Decl& declaration) {
    if (const auto* record = dyn_cast<CXXRecordDecl>(&declaration)) return record->getTemplateSpecializationKind();
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) return function->getTemplateSpecializationKind();
    if (const auto* variable = dyn_cast<VarDecl>(&declaration)) return variable->getTemplateSpecializationKind();
    return TSK_Undeclared;
}

const Decl* representative(const Decl* declaration) {
    if (declaration == nullptr || declaration->isTemplateParameter()) return nullptr;
    if (const auto* shadow = dyn_cast<UsingShadowDecl>(declaration)) return representative(shadow->getTargetDecl());
    if (const auto* binding = dyn_cast<BindingDecl>(declaration)) return representative(binding->getDecomposedDecl());
    if (const auto* indirect = dyn_cast<IndirectFieldDecl>(declaration))
        return representative(indirect->getAnonField());
    if (const auto* pattern = dyn_cast<RedeclarableTemplateDecl>(declaration)) {
        return representative(pattern->getTemplatedDecl());
    }
    if (const auto* record = dyn_cast<CXXRecordDecl>(declaration); record != nullptr && record->isInjectedClassName()) {
        return representative(cast<Decl>(record->getDeclContext()));
    }
    if (isa<LinkageSpecDecl, RequiresExprBodyDecl>(declaration)) {
        return representative(cast<Decl>(declaration->getDeclContext()));
    }
    const bool known = isa<NamespaceDecl, TagDecl, EnumConstantDecl, TypedefNameDecl, ConceptDecl, FunctionDecl,
                           VarDecl, FieldDecl, BaseUsingDecl, UnresolvedUsingValueDecl, UnresolvedUsingTypenameDecl,
                           UsingDirectiveDecl, NamespaceAliasDecl, FriendDecl, StaticAssertDecl>(declaration);
    return known ? declaration->getCanonicalDecl() : nullptr;
}

bool isPhantom(const Decl& declaration) {
    return specializationKind(declaration) == TSK_ExplicitSpecialization && declaration.isFirstDecl() &&
           declaration.getMostRecentDecl() != &declaration &&
           !isa<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(declaration);
}

Kind kindOf(const Decl& declaration) {
    if (isa<NamespaceDecl>(declaration)) return Kind::space;
    if (isa<RecordDecl>(declaration)) return Kind::record;
    if (isa<EnumDecl>(declaration)) return Kind::enumeration;
    if (isa<EnumConstantDecl>(declaration)) return Kind::enumerator;
    if (isa<TypedefNameDecl, ConceptDecl>(declaration)) return Kind::alias;
    if (isa<CXXConstructorDecl>(declaration)) return Kind::constructor;
    if (isa<CXXDestructorDecl>(declaration)) return Kind::destructor;
    if (isa<CXXMethodDecl>(declaration)) return Kind::method;
    if (isa<FunctionDecl>(declaration))
        return isa<CXXDeductionGuideDecl>(declaration) ? Kind::directive : Kind::function;
    if (isa<FieldDecl>(declaration)) return Kind::field;
    if (isa<ParmVarDecl>(declaration)) return Kind::parameter;
    if (const auto* variable = dyn_cast<VarDecl>(&declaration)) {
        return variable->isLocalVarDecl() && !variable->hasExternalStorage() ? Kind::local : Kind::variable;
    }
    return isa<UsingDecl>(declaration) ? Kind::import : Kind::directive;
}

const Decl* patternOf(const Decl& declaration) {
    if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(&declaration)) {
        const auto from = record->getSpecializedTemplateOrPartial();
        if (const auto* partial = dyn_cast<ClassTemplatePartialSpecializationDecl*>(from)) return partial;
        return record->getSpecializedTemplate();
    }
    if (const auto* variable = dyn_cast<VarTemplateSpecializationDecl>(&declaration)) {
        const auto from = variable->getSpecializedTemplateOrPartial();
        if (const auto* partial = dyn_cast<VarTemplatePartialSpecializationDecl*>(from)) return partial;
        return variable->getSpecializedTemplate();
    }
    if (const auto* own = dyn_cast_or_null<RedeclarableTemplateDecl>(declaration.getDescribedTemplate())) {
        return own->getInstantiatedFromMemberTemplate();
    }
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
        if (function->getPrimaryTemplate() != nullptr) return function->getPrimaryTemplate();
        return function->getInstantiatedFromMemberFunction();
    }
    if (const auto* record = dyn_cast<CXXRecordDecl>(&declaration)) return record->getInstantiatedFromMemberClass();
    if (const auto* variable = dyn_cast<VarDecl>(&declaration)) return variable->getInstantiatedFromStaticDataMember();
    return memberPattern(declaration);
}

EntityTraits traitsOf(const Decl& declaration) {
    EntityTraits is;
    const Decl& latest = *declaration.getMostRecentDecl();
    const auto* named = dyn_cast<NamedDecl>(&declaration);
    const auto* record = dyn_cast<CXXRecordDecl>(&declaration);
    const auto* space = dyn_cast<NamespaceDecl>(&declaration);
    is.generic = declaration.isTemplated();
    is.instantiated = space == nullptr && isInstantiated(declaration);
    is.implicit = latest.isImplicit() && space == nullptr;
    is.closure = record != nullptr && record->isLambda();
    is.enclosed = is.closure || declaration.getDeclContext()->isFunctionOrMethod();
    is.unnamed = named == nullptr || named->getDeclName().isEmpty();
    is.inlineSpace = space != nullptr && space->isInline();
    is.abstract = record != nullptr && record->hasDefinition() && record->isAbstract();
    is.structural =
        specializationKind(latest) != TSK_Undeclared && specializationKind(latest) != TSK_ImplicitInstantiation;
    is.entry = latest.hasAttr<UsedAttr>() || latest.hasAttr<ConstructorAttr>() || latest.hasAttr<DestructorAttr>();
    is.hidden = declaration.getAccessUnsafe() == AS_private || declaration.getAccessUnsafe() == AS_protected;
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) {
        addFunctionTraits(*function, is);
    } else if (const auto* value = dyn_cast<ValueDecl>(&declaration)) {
        is.reference = value->getType()->isReferenceType();
    }
    if (const auto* variable = dyn_cast<VarDecl>(&declaration)) {
        is.lasting = variable->hasGlobalStorage();
        is.entry = is.entry || (variable->hasGlobalStorage() && variable->isExternC());
    }
    return is;
}

} // namespace solstrip
