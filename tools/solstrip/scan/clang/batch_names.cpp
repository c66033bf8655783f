#include "scan/clang/batch_names.hpp"

#include "scan/clang/mentions.hpp"
#include "scan/clang/traits.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Sema/Sema.h>
#include <llvm/Support/SaveAndRestore.h>

namespace solstrip {

using namespace clang;

namespace {

bool isInNamespace(const Decl& declaration) {
    return declaration.getDeclContext()->getRedeclContext()->isFileContext();
}

enum class How : std::uint8_t {
    unqualified,
    qualified,
    declaring, ///< As `class Door` does, where nothing has yet.
};

/// Calls `use` with each declaration that code names.
class References : public ConstDynamicRecursiveASTVisitor {
public:
    using Use = llvm::function_ref<void(const NamedDecl&, SourceLocation, How)>;

    explicit References(Use use) : use_(use) { ShouldWalkTypesOfTypeLocs = false; }

    const DeclContext* scope = nullptr;

    bool TraverseDecl(const Decl* declaration) override {
        const auto* inner = dyn_cast_or_null<DeclContext>(declaration);
        const llvm::SaveAndRestore within(scope, inner != nullptr         ? inner
                                                 : declaration != nullptr ? declaration->getDeclContext()
                                                                          : scope);
        return ConstDynamicRecursiveASTVisitor::TraverseDecl(declaration);
    }

    bool TraverseFriendDecl(const FriendDecl* friendship) override {
        return friendship->getFriendType() != nullptr ||
               ConstDynamicRecursiveASTVisitor::TraverseFriendDecl(friendship);
    }

    bool VisitTagTypeLoc(TagTypeLoc type) override {
        const bool elaborated = type.getElaboratedKeywordLoc().isValid() && !type.getQualifierLoc() && scope != nullptr;
        if (!elaborated || !scope->getEnclosingNamespaceContext()->Equals(type.getDecl()->getDeclContext()))
            return named(type.getDecl(), type.getNameLoc(), type);
        use_(*type.getDecl(), type.getNameLoc(), How::declaring);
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
        use_(*node->getConstructor(), node->getLocation(), How::qualified);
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
            use_(*declaration, at, name.getQualifierLoc() ? How::qualified : How::unqualified);
        return true;
    }

    Use use_;
};

class NameCheck {
public:
    NameCheck(Sema& sema, const Segments& segments, std::span<const Source* const> sources)
        : segments_(segments), sources_(sources), objections_(segments.orders().size()) {
        survey(*sema.Context.getTranslationUnitDecl());
    }

    std::vector<std::string> run(const Instantiations& instantiations) && {
        for (const Decl* each : written_) checkWritten(*each);
        for (const auto& [instantiation, source] : instantiations) checkInstantiation(*instantiation, source);
        for (const Decl* each : written_) checkLocal(*each);
        return std::move(objections_);
    }

private:
    using Order = Segments::Order;

    [[nodiscard]] SegmentId at(const Decl& declaration) const { return segments_.at(declaration.getLocation()); }
    [[nodiscard]] bool isOwned(SegmentId segment) const { return segment != none && segments_.isOwned(segment); }

    void survey(const DeclContext& scope) {
        for (const Decl* each : scope.decls()) {
            if (isa<NamespaceDecl, LinkageSpecDecl>(each)) {
                survey(*cast<DeclContext>(each));
            } else if (const auto* directive = dyn_cast<UsingDirectiveDecl>(each)) {
                const bool matters = !each->isImplicit() && (isOwned(at(*each)) || scope.isTranslationUnit());
                if (matters) directives_.push_back(directive);
            } else if (!each->isImplicit() && isOwned(at(*each))) {
                written_.push_back(each);
                const auto* named = dyn_cast<NamedDecl>(each);
                if (named != nullptr && named->getIdentifier() != nullptr && isInNamespace(*named) &&
                    patternOf(*named) == nullptr)
                    namesakes_[named->getIdentifier()].push_back(named);
            }
        }
    }

    template <class Differs> void object(const NamedDecl& subject, const char* reason, const Differs& differs) {
        for (const auto& [source, order] : llvm::enumerate(segments_.orders())) {
            if (objections_[source].empty() && differs(order, source))
                objections_[source] = reason + subject.getNameAsString();
        }
    }

    /// The segments that declare it. That of a template's instantiation are the template's.
    [[nodiscard]] llvm::SmallVector<SegmentId> declaring(const NamedDecl& declaration) const {
        // An imported name is no more visible for being imported elsewhere too.
        if (isa<UsingShadowDecl>(declaration) && !isOwned(at(declaration))) return {};
        const Decl* pattern =
            isTemplateInstantiation(specializationKind(declaration)) ? patternOf(declaration) : nullptr;
        llvm::SmallVector<SegmentId> found;
        for (const Decl* each : (pattern != nullptr ? pattern : &declaration)->redecls()) {
            if (each->isImplicit() && isa<FunctionDecl>(each) && isInNamespace(*each)) return {};
            if (!isPhantom(*each)) found.push_back(at(*each));
        }
        llvm::append_range(found, inPassing_.lookup(declaration.getCanonicalDecl()));

        return llvm::is_contained(found, none) ? llvm::SmallVector<SegmentId>() : found;
    }

    static bool readsBy(const Order& order, llvm::ArrayRef<SegmentId> any, SegmentId use) {
        return llvm::any_of(any, [&](SegmentId each) {
            return order.reads(each) && (each > use || order.time(each) <= order.time(use));
        });
    }

    void checkWritten(const Decl& code) {
        const References* walk = nullptr;
        const auto use = [&](const NamedDecl& used, SourceLocation location, How how) {
            const SegmentId segment = segments_.at(location);
            if (!isOwned(segment)) return;
            if (how == How::declaring) {
                inPassing_[used.getCanonicalDecl()].push_back(segment);
                return;
            }
            const DeclContext* scope = how == How::unqualified ? walk->scope : nullptr;
            if (scope != nullptr && isInNamespace(used) && used.getIdentifier() != nullptr)
                checkDirectives(used, segment, *scope);
            if (!checked_.insert({&used, segment}).second) return;
            const auto any = declaring(used);
            if (!any.empty() && !llvm::is_contained(any, segment)) {
                object(used, "only another source includes the declaration of ", [&](const Order& order, std::size_t) {
                    return order.reads(segment) && !readsBy(order, any, segment);
                });
            }
            if (const auto* tag = dyn_cast<TagDecl>(&used)) checkDefinition(*tag, segment);
            if (isInNamespace(used) && !segments_.isLocal(segment)) checkNamesakes(used, segment, scope);
        };
        References references(use);
        walk = &references;
        references.TraverseDecl(&code);
    }

    /// Each program may give a class that a header only declares a definition of its own.
    void checkDefinition(const TagDecl& tag, SegmentId segment) {
        const SegmentId definition = tag.getDefinition() != nullptr ? at(*tag.getDefinition()) : none;
        if (!segments_.isLocal(definition)) return;
        object(tag, "only another program defines ", [&](const Order& order, std::size_t source) {
            return order.reads(segment) && !sources_[source]->linksWith(*sources_[segments_.reader(definition)]);
        });
    }

    /// The name may have been found through a using-directive.
    void checkDirectives(const NamedDecl& used, SegmentId segment, const DeclContext& scope) {
        const DeclContext* home = used.getDeclContext()->getRedeclContext();
        while (home->isInlineNamespace()) home = home->getParent();
        if (home->Encloses(&scope) || !throughDirective_.insert({home->getPrimaryContext(), segment}).second) return;
        llvm::SmallVector<SegmentId> any;
        bool inForce = false;
        for (const UsingDirectiveDecl* directive : directives_) {
            const SegmentId place = at(*directive);
            const bool hidden = segments_.isLocal(place) && segments_.reader(place) != segments_.reader(segment);
            if (!directive->getNominatedNamespace()->Equals(home)) continue;
            any.push_back(place);
            inForce = inForce || (place <= segment && !hidden);
        }
        if (!inForce) return;
        object(used, "another source's using-directive may lead to ", [&](const Order& order, std::size_t) {
            return order.reads(segment) &&
                   llvm::none_of(any, [&](SegmentId each) { return order.time(each) <= order.time(segment); });
        });
    }

    /// Whether lookup might prefer `other`. `scope` is null for a qualified name.
    static bool competes(const NamedDecl& other, const NamedDecl& used, const DeclContext* scope) {
        const auto isUsed = [&](const Decl* each) { return representative(each) == representative(&used); };
        const auto* import = dyn_cast<UsingDecl>(&other);
        if (isUsed(&other) || (import != nullptr && llvm::any_of(import->shadows(), isUsed))) return false;
        const DeclContext* home = other.getDeclContext()->getRedeclContext();
        if (scope == nullptr) return home->Equals(used.getDeclContext()->getRedeclContext());
        return home->Encloses(scope) || (other.getAsFunction() != nullptr && used.getAsFunction() != nullptr);
    }

    /// A source may include something else of the name before the header that uses it.
    void checkNamesakes(const NamedDecl& used, SegmentId segment, const DeclContext* scope) {
        const auto known = namesakes_.find(used.getIdentifier());
        if (known == namesakes_.end()) return;
        for (const NamedDecl* other : known->second) {
            const auto places = declaring(*other);
            const auto wasSeen = [&](SegmentId place) { return place <= segment && !segments_.isLocal(place); };
            if (llvm::any_of(places, wasSeen) || !competes(*other, used, scope)) continue;
            object(used, "it includes its headers in another order, which may change the meaning of ",
                   [&](const Order& order, std::size_t) {
                       return order.reads(segment) && order.time(at(*other)) < order.time(segment);
                   });
        }
    }

    /// Whether only one source could name it: it, or one of its template arguments, is that source's own.
    bool isLocal(const Decl& declaration) {
        if (isa<NamespaceDecl, TranslationUnitDecl, LinkageSpecDecl>(declaration)) return false;
        if (const auto known = local_.find(&declaration); known != local_.end()) return known->second;
        local_[&declaration] = false;
        const auto* tag = dyn_cast<TagDecl>(&declaration);
        const Decl* home =
            tag != nullptr && tag->getDefinition() != nullptr ? tag->getDefinition() : declaration.getMostRecentDecl();
        while (!isa<TagDecl>(home) && !home->isFirstDecl() && !isPhantom(*home->getPreviousDecl()))
            home = home->getPreviousDecl();
        const bool local = segments_.isLocal(at(*home)) || hasLocalArgument(declaration) ||
                           isLocal(*cast<Decl>(declaration.getDeclContext()));
        return local_[&declaration] = local;
    }

    bool anyLocal(const Mentions& mentions) {
        return llvm::any_of(mentions.named, [&](const Mentions::Named& each) { return isLocal(*each.declaration); });
    }

    bool hasLocalArgument(const Decl& declaration) {
        Mentions arguments;
        for (const TemplateArgument& argument : templateArguments(declaration)) arguments.add(argument);
        return anyLocal(arguments);
    }

    /// Later sources get the same instantiation, so what it found of this source's own spoils them all.
    void checkInstantiation(const Decl& instantiation, std::uint32_t source) {
        const bool shared = !isLocal(instantiation);
        const auto use = [&](const NamedDecl& used, SourceLocation /*at*/, How /*how*/) {
            if (shared && isa<FunctionDecl, FunctionTemplateDecl>(used) && isInNamespace(used))
                called_.try_emplace(used.getDeclName(), source);
            if (!isOwned(at(used))) return;
            const auto any = declaring(used);
            const auto lacksIt = [&](const Order& order) {
                return llvm::none_of(any, [&](SegmentId each) { return order.reads(each); });
            };
            const bool spoils = shared && isLocal(used);
            object(used, "a template finds another source's ", [&](const Order& order, std::size_t other) {
                return other == source ? !any.empty() && lacksIt(order) : other > source && spoils;
            });
        };
        if (const auto* function = dyn_cast<FunctionDecl>(&instantiation)) {
            References(use).TraverseStmt(function->getBody());
        } else if (const auto* pattern = dyn_cast_or_null<NamedDecl>(patternOf(instantiation))) {
            use(*pattern, {}, How::qualified);
        }
    }

    /// A source's own specialization or overload for shared types may be meant for an instantiation that is shared.
    void checkLocal(const Decl& declaration) {
        const auto* named = dyn_cast<NamedDecl>(&declaration);
        if (named == nullptr || !segments_.isLocal(at(declaration))) return;
        const std::uint32_t source = segments_.reader(at(declaration));
        const Decl* pattern = patternOf(declaration);
        if (pattern != nullptr && isa<TagDecl>(declaration) &&
            specializationKind(declaration) == TSK_ExplicitSpecialization && !isLocal(*pattern) &&
            !hasLocalArgument(declaration) &&
            llvm::all_of(declaration.redecls(), [&](const Decl* each) { return segments_.isLocal(at(*each)); })) {
            object(*named, "another source specializes ",
                   [&](const Order&, std::size_t other) { return other > source; });
        }
        const FunctionDecl* function = declaration.getAsFunction();
        const auto call = called_.find(named->getDeclName());
        if (function == nullptr || !isInNamespace(*function) || !isLocal(*function) || call == called_.end() ||
            call->second >= source)
            return;
        Mentions types;
        for (const ParmVarDecl* parameter : function->parameters()) types.add(parameter->getType());
        if (anyLocal(types) || (types.named.empty() && !function->isTemplated())) return;
        object(*named, "another source's templates could not find its ",
               [&](const Order&, std::size_t other) { return other == source; });
    }

    const Segments& segments_;
    std::span<const Source* const> sources_;
    std::vector<std::string> objections_;
    std::vector<const Decl*> written_; ///< The project's declarations in namespaces.
    std::vector<const UsingDirectiveDecl*> directives_;
    llvm::DenseMap<const IdentifierInfo*, std::vector<const NamedDecl*>> namesakes_;
    llvm::DenseSet<std::pair<const NamedDecl*, SegmentId>> checked_;
    llvm::DenseSet<std::pair<const DeclContext*, SegmentId>> throughDirective_;
    llvm::DenseMap<const Decl*, std::vector<SegmentId>> inPassing_;
    llvm::DenseMap<const Decl*, bool> local_;
    llvm::DenseMap<DeclarationName, std::uint32_t> called_; ///< By a shared instantiation; with the first such source.
};

} // namespace

std::vector<std::string> nameObjections(Sema& sema, const Segments& segments, const Instantiations& instantiations,
                                        std::span<const Source* const> sources) {
    return NameCheck(sema, segments, sources).run(instantiations);
}

} // namespace solstrip
