#include "scan/clang/catalogue.hpp"
#include "scan/clang/library.hpp"
#include "scan/clang/lowering.hpp"
#include "scan/clang/traits.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>

#include <bit>

namespace solstrip {

using namespace clang;

namespace {

bool suits(const Marker& marker, Kind kind) {
    switch (marker.role) {
    case Marker::Role::block: return false;
    case Marker::Role::hooks: return kind == Kind::record;
    case Marker::Role::property: return kind == Kind::field;
    case Marker::Role::keep: return true;
    case Marker::Role::only: break;
    }
    using enum Kind;
    return !marker.value || llvm::is_contained({function, method, variable, field, local}, kind);
}

bool isDefinition(const Decl& declaration) {
    if (const auto* tag = dyn_cast<TagDecl>(&declaration)) return tag->isThisDeclarationADefinition();
    if (const auto* function = dyn_cast<FunctionDecl>(&declaration)) return function->isThisDeclarationADefinition();
    const auto* variable = dyn_cast<VarDecl>(&declaration);
    return variable == nullptr || variable->isThisDeclarationADefinition() != VarDecl::DeclarationOnly;
}

/// False for `struct Foo* p;` and `friend class Foo;`, which declare Foo in passing.
bool standsAlone(const Decl& declaration) {
    if (isPhantom(declaration)) return false;
    const auto* tag = dyn_cast<TagDecl>(&declaration);
    if (tag == nullptr || tag->isThisDeclarationADefinition()) return true;
    if (const TemplateDecl* pattern = tag->getDescribedTemplate())
        return pattern->getFriendObjectKind() == Decl::FOK_None;
    return tag->getFriendObjectKind() == Decl::FOK_None && !tag->isEmbeddedInDeclarator() &&
           (tag->isFreeStanding() || isa<EnumDecl, ClassTemplateSpecializationDecl>(tag));
}

bool bearsOnHooks(const Decl& declaration) {
    const Decl* bare = representative(&declaration);
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(bare);
    const bool mayBeHook =
        method != nullptr && (method->getParent()->isPolymorphic() || method->getParent()->getNumBases() > 0);
    return mayBeHook || isa_and_nonnull<CXXRecordDecl>(bare) || declaration.hasAttr<AnnotateAttr>();
}

/// Fills in one entity. It works on a copy, since naming others makes the list of entities grow.
class Describer {
public:
    Describer(Catalogue& catalogue, EntityId id)
        : catalogue_(catalogue), text_(catalogue.text), tokens_(catalogue.tokens), id_(id),
          declaration_(catalogue.declaration(id)), entity_(Entity{}) {
        const Entity& known = catalogue.facts.entities[id];
        entity_.kind = known.kind;
        entity_.is = known.is;
    }

    void run() {
        entity_.pattern = catalogue_.id(patternOf(declaration_));
        for (const Decl* each : declaration_.redecls()) {
            if (catalogue_.readers(each->getLocation()) != 0) redeclaration(*each);
        }
        if (const auto* value = dyn_cast<ValueDecl>(&declaration_)) valueType(*value);
        if (const auto* function = dyn_cast<FunctionDecl>(&declaration_)) this->function(*function);
        if (const auto* tag = dyn_cast<TagDecl>(&declaration_);
            tag != nullptr && catalogue_.trusts(tag->getDefinition())) {
            definition(*tag->getDefinition());
        }
        if (!entity_.is.library) {
            Lowering lowering(catalogue_, mentions_);
            entity_.bodies = lowering.bodies(declaration_);
            if (!entity_.is.implicit && entity_.kind != Kind::parameter && !forHooks())
                lowering.addConstants(entity_.bodies);
            if (!forHooks()) specializations();
        }
        store();
    }

private:
    [[nodiscard]] bool forHooks() const { return catalogue_.depth == Depth::hooks; }

    void defineIn(const Decl& definition) {
        const SourceSet units = catalogue_.readers(definition.getLocation());
        for (std::uint32_t unit = 0; unit < std::bit_width(units); ++unit) {
            if ((units >> unit) % 2 == 1) entity_.definedIn.push_back(unit);
        }
    }

    void store() {
        entity_.needs = catalogue_.ids(mentions_);
        for (const Mentions::Unresolved& probe : mentions_.unresolved) {
            if (!entity_.is.instantiated)
                entity_.probes.push_back({probe.name, text_.place(probe.location), probe.member});
        }
        Entity& known = catalogue_.facts.entities[id_];
        entity_.needs.insert(entity_.needs.end(), known.arguments.begin(), known.arguments.end());
        std::erase(entity_.needs, id_);
        entity_.key = known.key;
        entity_.linkName = known.linkName;
        entity_.seenBy = known.seenBy;
        entity_.place = known.place;
        entity_.position = known.position;
        entity_.parent = known.parent;
        entity_.name = std::move(known.name);
        entity_.arguments = std::move(known.arguments);
        known = std::move(entity_);
    }

    void redeclaration(const Decl& each) {
        markers(each);
        if (!text_.owned(each.getLocation())) {
            entity_.is.entry =
                entity_.is.entry || (isa<FunctionDecl>(each) && !each.isImplicit() && !entity_.is.instantiated);
            return;
        }
        if (!entity_.is.library && !forHooks()) signature(each);
        if (entity_.is.instantiated) {
            explicitInstantiation(each);
        } else if (!each.isImplicit() && !entity_.is.closure && entity_.kind != Kind::parameter && standsAlone(each) &&
                   !each.getLexicalDeclContext()->isFunctionOrMethod() && !isLambdaPart(each)) {
            declare(each, each.getSourceRange());
        }
    }

    static bool isLambdaPart(const Decl& each) {
        const auto* owner = dyn_cast<CXXRecordDecl>(each.getDeclContext());
        return owner != nullptr && owner->isLambda();
    }

    void markers(const Decl& each) {
        for (const auto* attribute : each.specific_attrs<AnnotateAttr>()) {
            const auto marker = catalogue_.markers.read(*attribute);
            if (!marker || attribute->isInherited() || !suits(*marker, entity_.kind)) continue;
            catalogue_.markers.accept(*attribute, *marker);
            entity_.markers.push_back(*marker);
        }
    }

    void declare(const Decl& each, SourceRange range) {
        if (const TemplateDecl* header = each.getDescribedTemplate()) range.setBegin(header->getBeginLoc());
        const auto* function = dyn_cast<FunctionDecl>(&each);
        const bool hasBody =
            isa<NamespaceDecl>(each) ||
            (function != nullptr && function->doesThisDeclarationHaveABody() && !function->isDefaulted());
        Declaration& declaration = entity_.declarations.emplace_back();
        declaration.at = text_.place(each.getLocation());
        declaration.trail = text_.trail(each.getLocation());
        declaration.scope = catalogue_.id(cast<Decl>(each.getLexicalDeclContext()));
        declaration.definition = isDefinition(each);
        declaration.befriends = each.getFriendObjectKind() != Decl::FOK_None;
        if (isa<EnumConstantDecl>(each)) {
            declaration.part = tokens_.element(range);
            return;
        }
        // `namespace a::b {` is one block for both, and may hold definitions of other members of `a`.
        for (const auto* space = dyn_cast<NamespaceDecl>(&each); space != nullptr && space->isNested();) {
            space = cast<NamespaceDecl>(space->getLexicalParent());
            range.setBegin(space->getBeginLoc());
        }
        tokens_.measure(declaration, range, hasBody);
        if (!hasBody && isa<DeclaratorDecl, TypedefDecl>(each)) {
            declaration.part = tokens_.declarator(each.getLocation(), range.getEnd());
        }
        if (declaration.definition && isa<FunctionDecl, VarDecl>(each) && !entity_.is.generic) noteDefinition(each);
        if (isa<CXXDestructorDecl>(each) && each.isFirstDecl()) destructor(each);
    }

    void noteDefinition(const Decl& each) {
        const auto* function = dyn_cast<FunctionDecl>(&each);
        if (function != nullptr ? function->isInlined() : cast<VarDecl>(each).isInline()) return;
        defineIn(each);
        entity_.is.visible =
            cast<NamedDecl>(each).isExternallyVisible() && cast<NamedDecl>(each).getVisibility() != HiddenVisibility;
    }

    void destructor(const Decl& each) {
        if (!cast<FunctionDecl>(each).isVirtualAsWritten())
            entity_.opening = text_.span(SourceRange(each.getLocation()));
        if (const auto* word = each.getAttr<OverrideAttr>())
            entity_.overrideWord = text_.span(SourceRange(word->getLocation()));
    }

    /// That of a function leaves no node, but the place is remembered.
    void explicitInstantiation(const Decl& each) {
        if (!entity_.is.structural) return;
        if (isa<ClassTemplateSpecializationDecl>(each)) {
            if (isTemplateExplicitInstantiationOrSpecialization(
                    cast<CXXRecordDecl>(each).getTemplateSpecializationKind())) {
                declare(each, each.getSourceRange());
            }
            return;
        }
        const auto* function = dyn_cast<FunctionDecl>(&each);
        if (function == nullptr || function->getPrimaryTemplate() == nullptr) return;
        const SourceLocation name = function->getPointOfInstantiation();
        const Tokens::Index first = tokens_.declarationStart(tokens_.find(name));
        const Tokens::Index keyword = first + (tokens_.kind(first) == tok::kw_extern ? 1 : 0);
        if (tokens_.kind(keyword) != tok::kw_template || tokens_.kind(keyword + 1) == tok::less) return;
        Declaration& declaration = entity_.declarations.emplace_back();
        declaration.at = text_.place(name);
        tokens_.measure(declaration, name, false);
    }

    /// What the declaration names outside its body and initializer.
    void signature(const Decl& each) {
        if (const TemplateParameterList* parameters = each.getDescribedTemplateParams()) {
            for (const NamedDecl* parameter : *parameters) mentions_.add(parameter);
            mentions_.add(parameters->getRequiresClause());
        }
        if (const auto* declarator = dyn_cast<DeclaratorDecl>(&each)) {
            mentions_.add(declarator->getTypeSourceInfo()).add(declarator->getQualifierLoc());
            mentions_.add(declarator->getTrailingRequiresClause().ConstraintExpr);
            if (const auto* field = dyn_cast<FieldDecl>(declarator)) mentions_.add(field->getBitWidth());
        } else if (const auto* alias = dyn_cast<TypedefNameDecl>(&each)) {
            mentions_.add(alias->getTypeSourceInfo());
        } else if (const auto* specialization = dyn_cast<ClassTemplateSpecializationDecl>(&each)) {
            if (const auto* written = specialization->getTemplateArgsAsWritten()) {
                for (const TemplateArgumentLoc& argument : written->arguments()) mentions_.add(argument);
            }
        } else if (const auto* enumeration = dyn_cast<EnumDecl>(&each)) {
            mentions_.add(enumeration->getIntegerTypeSourceInfo());
        } else {
            subject(each);
        }
        for (const auto* alignment : each.specific_attrs<AlignedAttr>()) {
            if (alignment->isAlignmentExpr()) mentions_.add(alignment->getAlignmentExpr());
        }
    }

    /// What a declaration that declares nothing of its own is about.
    void subject(const Decl& each) {
        const auto name = [&](const NamedDecl* subject) { mentions_.named.push_back({subject, each.getLocation()}); };
        if (const auto* import = dyn_cast<UsingDecl>(&each)) {
            for (const UsingShadowDecl* shadow : import->shadows()) name(shadow->getTargetDecl());
            // All that it would bring may be hidden by the class's own members.
            if (import->shadow_size() == 0) mentions_.add(import->getQualifierLoc());
        } else if (const auto* enumerators = dyn_cast<UsingEnumDecl>(&each)) {
            name(enumerators->getEnumDecl());
        } else if (const auto* directive = dyn_cast<UsingDirectiveDecl>(&each)) {
            name(directive->getNominatedNamespaceAsWritten());
        } else if (const auto* alias = dyn_cast<NamespaceAliasDecl>(&each)) {
            name(alias->getAliasedNamespace());
        } else if (const auto* friendship = dyn_cast<FriendDecl>(&each)) {
            mentions_.add(friendship->getFriendType());
            if (friendship->getFriendDecl() != nullptr) name(friendship->getFriendDecl());
        } else if (const auto* assertion = dyn_cast<StaticAssertDecl>(&each)) {
            mentions_.add(assertion->getAssertExpr());
            mentions_.unresolved.clear();
        } else if (const auto* constraint = dyn_cast<ConceptDecl>(&each)) {
            mentions_.add(constraint->getConstraintExpr());
        } else if (const auto* dependent = dyn_cast<UnresolvedUsingValueDecl>(&each)) {
            mentions_.add(dependent->getQualifierLoc());
            mentions_.unresolved.push_back({dependent->getNameAsString(), each.getLocation()});
        }
    }

    void valueType(const ValueDecl& value) {
        if (const auto* enumerator = dyn_cast<EnumConstantDecl>(&value)) {
            entity_.is.constant = !entity_.is.generic;
            entity_.is.isUnsigned = enumerator->getInitVal().isUnsigned();
            entity_.value = enumerator->getInitVal().extOrTrunc(64).getExtValue();
            return;
        }
        if (forHooks() && entity_.markers.empty()) return;
        mentions_.add(value.getType());
        if (const auto* parameter = dyn_cast<ParmVarDecl>(&value)) {
            const auto* method = dyn_cast<CXXMethodDecl>(parameter->getDeclContext());
            const bool receives = method != nullptr && method->isImplicitObjectMemberFunction();
            entity_.value = parameter->getFunctionScopeIndex() + (receives ? 1 : 0);
            return;
        }
        if (entity_.is.library ? entity_.is.instantiated : entity_.kind == Kind::local && entity_.markers.empty())
            return;
        const auto* function = dyn_cast<FunctionDecl>(&value);
        const QualType type = (function != nullptr ? function->getReturnType() : value.getType()).getNonReferenceType();
        if (type->isDependentType() || type->isUndeducedType() || type->isVoidType()) return;
        entity_.type = catalogue_.spell(type.getCanonicalType().getUnqualifiedType());
        entity_.gives = catalogue_.ids(Mentions().add(type));
        if (type->isIntegralOrEnumerationType() || type->isPointerType()) {
            entity_.bits = static_cast<std::uint8_t>(catalogue_.context.getIntWidth(type));
            entity_.is.isUnsigned = type->isUnsignedIntegerOrEnumerationType();
        }
    }

    void function(const FunctionDecl& function) {
        if (const auto* method = dyn_cast<CXXMethodDecl>(&function); method != nullptr && method->isVirtual()) {
            for (const CXXMethodDecl* base : method->overridden_methods())
                entity_.overrides.push_back(catalogue_.id(base));
            if (entity_.overrides.empty() && !entity_.is.generic && entity_.kind == Kind::method) {
                entity_.signature = catalogue_.spell(method->getType());
            }
        }
        if (function.isTrivial()) {
            entity_.footprint = Footprint{};
        } else if (entity_.is.library && !forHooks()) {
            entity_.footprint = libraryFootprint(function);
            const Reach::Reached reached = catalogue_.reach.from(function);
            for (const NamedDecl* used : reached.uses) mentions_.named.push_back({used, {}});
            for (const NamedDecl* called : reached.calls) entity_.calls.push_back(catalogue_.id(called));
        }
        if (entity_.is.library || forHooks()) return;
        markedParameters(function);
        const bool emitted = entity_.kind != Kind::directive && !function.isDeleted() && !entity_.is.implicit;
        if (emitted && !entity_.is.generic && !entity_.is.instantiated &&
            function.getParentFunctionOrMethod() == nullptr && !isLambdaPart(function) &&
            !function.getReturnType()->isUndeducedType()) {
            entity_.symbol = catalogue_.symbols.getName(&function);
        }
    }

    void markedParameters(const FunctionDecl& function) {
        for (const FunctionDecl* each : function.redecls()) {
            for (const ParmVarDecl* parameter : each->parameters()) {
                if (parameter->hasAttr<AnnotateAttr>()) mentions_.named.push_back({parameter, {}});
            }
        }
    }

    void definition(const TagDecl& tag) {
        const auto* record = dyn_cast<CXXRecordDecl>(&tag);
        const bool polymorphic = record != nullptr && record->isPolymorphic();
        if (entity_.is.library && !polymorphic && record != nullptr) return;
        if (record != nullptr && record->isLambda()) {
            mentions_.named.push_back({record->getLambdaCallOperator(), {}});
            return;
        }
        if (entity_.is.unnamed && !entity_.is.library) declarators(tag);
        if (!entity_.is.generic) entity_.type = catalogue_.spell(catalogue_.context.getCanonicalTagType(&tag));
        if (polymorphic && !entity_.is.library && !entity_.is.instantiated) defineIn(tag);
        const SourceLocation brace = text_.sources().getSpellingLoc(tag.getBraceRange().getBegin());
        if (!entity_.is.instantiated) entity_.opening = text_.span(SourceRange(brace));
        if (record != nullptr) {
            for (const CXXBaseSpecifier& base : record->bases()) this->base(base);
        }
        std::uint32_t position = 0;
        for (const Decl* each : tag.decls()) {
            const EntityId listed = member(*each);
            if (listed != none && isa<FieldDecl, EnumConstantDecl>(each))
                catalogue_.facts.entities[listed].position = position++;
        }
    }

    /// `struct {} a, b;` is no declaration without one of them. An enumeration's is, unless it is a typedef.
    void declarators(const TagDecl& tag) {
        for (const Decl* next = tag.getNextDeclInContext();
             isa_and_nonnull<DeclaratorDecl, TypedefDecl>(next) && !next->isImplicit() &&
             !text_.sources().isBeforeInTranslationUnit(tag.getBeginLoc(), next->getBeginLoc());
             next = next->getNextDeclInContext()) {
            if (isa<RecordDecl>(tag) || isa<TypedefDecl>(next)) mentions_.named.push_back({cast<NamedDecl>(next), {}});
        }
    }

    void base(const CXXBaseSpecifier& specifier) {
        Base base;
        base.record = catalogue_.id(specifier.getType()->getAsCXXRecordDecl());
        if (!entity_.is.library) {
            Mentions written;
            base.spelledWith = catalogue_.ids(written.add(specifier.getTypeSourceInfo()));
            base.text = tokens_.element(specifier.getSourceRange(), tok::colon);
            base.at = text_.place(specifier.getBaseTypeLoc());
            llvm::append_range(mentions_.constants, written.constants);
            if (entity_.is.generic) llvm::append_range(mentions_.unresolved, written.unresolved);
        }
        entity_.bases.push_back(std::move(base));
    }

    /// Of an instantiation or a library's class, only what has a bearing without being used is listed.
    EntityId member(const Decl& each) {
        if (forHooks() && !bearsOnHooks(each)) return none;
        if (const auto* friendship = dyn_cast<FriendDecl>(&each); friendship != nullptr && !entity_.is.library) {
            const NamedDecl* befriended = friendship->getFriendDecl();
            const bool isFunction = befriended != nullptr && befriended->getAsFunction() != nullptr;
            return entity_.is.instantiated
                       ? none
                       : catalogue_.id(isFunction ? static_cast<const Decl*>(befriended) : friendship);
        }
        const auto* method = dyn_cast<CXXMethodDecl>(&each);
        const bool always = (method != nullptr && method->isVirtual()) || isa<EnumConstantDecl>(each);
        const bool written = !entity_.is.instantiated && !each.isImplicit();
        const bool used = isa<FieldDecl, UsingDecl>(each) ||
                          (isa<FunctionDecl, VarDecl>(each) && each.isUsed() && catalogue_.lists(each));
        return always || (!entity_.is.library && (written || used)) ? catalogue_.id(&each) : none;
    }

    void specializations() {
        const auto each = [&](const auto* pattern) {
            if (pattern == nullptr) return;
            for (const Decl* specialization : pattern->specializations()) {
                // Overload resolution tries many that nothing comes to use.
                const bool used = !isa<FunctionDecl>(specialization) || specialization->isReferenced() ||
                                  cast<FunctionDecl>(specialization)->isDefined();
                if (used && catalogue_.lists(*specialization)) catalogue_.id(specialization);
            }
        };
        const TemplateDecl* pattern = declaration_.getDescribedTemplate();
        each(dyn_cast_or_null<FunctionTemplateDecl>(pattern));
        each(dyn_cast_or_null<ClassTemplateDecl>(pattern));
        each(dyn_cast_or_null<VarTemplateDecl>(pattern));
    }

    Catalogue& catalogue_;
    Text& text_;
    const Tokens& tokens_;
    EntityId id_;
    const Decl& declaration_;
    Entity entity_;
    Mentions mentions_;
};

void listScope(Catalogue& catalogue, const DeclContext& scope) {
    for (const Decl* each : scope.decls()) {
        const bool written =
            !each->isImplicit() && !isa<LinkageSpecDecl>(each) && catalogue.text.owned(each->getLocation());
        if (written && catalogue.trusts(each) && (catalogue.depth != Depth::hooks || bearsOnHooks(*each)))
            catalogue.id(each);
        if (isa<NamespaceDecl, LinkageSpecDecl>(each)) listScope(catalogue, *cast<DeclContext>(each));
    }
}

} // namespace

void describeProject(Catalogue& catalogue) {
    listScope(catalogue, *catalogue.context.getTranslationUnitDecl());
    for (EntityId id = 0; id < catalogue.facts.entities.size(); ++id) Describer(catalogue, id).run();
}

} // namespace solstrip
